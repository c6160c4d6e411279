// What the site uses and the oldest browsers lack, as far as the site uses it.
// The build puts it first in each page's script.

type Test = (item: unknown, index: number, all: unknown[]) => unknown;

/** As a built-in is, it is left out of `for...in`. */
function supply(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

for (const arrays of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype), String.prototype]) {
  if (arrays.at) continue;
  supply(arrays, "at", function (this: unknown[], index: number) {
    return this[index < 0 ? this.length + index : index];
  });
}

if (!Array.prototype.findLastIndex) {
  supply(Array.prototype, "findLastIndex", function (this: unknown[], test: Test) {
    let index = this.length - 1;
    while (index >= 0 && !test(this[index], index, this)) index--;
    return index;
  });
}

if (!Array.prototype.findLast) {
  supply(Array.prototype, "findLast", function (this: unknown[], test: Test) {
    return this[this.findLastIndex(test)];
  });
}

if (!Array.prototype.toSorted) {
  supply(Array.prototype, "toSorted", function (this: unknown[], compare?: (a: unknown, b: unknown) => number) {
    return [...this].sort(compare);
  });
}

Object.hasOwn ??= (object, key) => Object.prototype.hasOwnProperty.call(object, key);

if (!globalThis.OffscreenCanvas) {
  supply(globalThis, "OffscreenCanvas", function (width: number, height: number) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    supply(canvas, "transferToImageBitmap", () => canvas);
    return canvas;
  });
}

CanvasRenderingContext2D.prototype.roundRect ??= function (this: CanvasPath, x, y, width, height, radii) {
  const right = x + width, bottom = y + height, radius = Math.min(radii as number, width / 2, height / 2);
  this.moveTo(x + radius, y);
  this.arcTo(right, y, right, bottom, radius);
  this.arcTo(right, bottom, x, bottom, radius);
  this.arcTo(x, bottom, x, y, radius);
  this.arcTo(x, y, right, y, radius);
  this.closePath();
};

// ui.css lays a dialog that is `aria-modal` over the page.
if (!document.createElement("dialog").showModal) {
  supply(HTMLElement.prototype, "showModal", function (this: HTMLDialogElement) {
    for (const [name, value] of [["open", ""], ["role", "dialog"], ["aria-modal", "true"]]) {
      this.setAttribute(name, value);
    }
    this.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    this.querySelector<HTMLElement>("input, textarea, button")?.focus();
  });
  supply(HTMLElement.prototype, "close", function (this: HTMLElement) {
    this.removeAttribute("open");
    this.dispatchEvent(new Event("close"));
  });
}

export {};
