import { clamp, displayFont, easeOut, NAVY, paintPicture, Pictures, textWidth } from "ghostlap/view";
import type { Camera } from "./camera.ts";

/** Display text, `size` device pixels high, with a dark edge so that it reads on anything. */
export function paintLabel(text: string, colour: string, size: number): ImageBitmap {
  const font = displayFont(size), width = textWidth(text, font) + size, height = size * 1.6;
  return paintPicture(width, height, (context) => {
    Object.assign(context, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    Object.assign(context, { lineWidth: size / 4, strokeStyle: NAVY, fillStyle: colour });
    context.strokeText(text, width / 2, height / 2);
    context.fillText(text, width / 2, height / 2);
  });
}

/** Draws a label centred on a point. `scale` is device pixels to one of the context's. */
export function drawLabel(
  context: CanvasRenderingContext2D,
  label: ImageBitmap,
  x: number,
  y: number,
  scale: number,
): void {
  const width = label.width / scale, height = label.height / scale;
  context.drawImage(label, x - width / 2, y - height / 2, width, height);
}

const LIFE_MS = 1000;

export type Line = readonly [text: string, colour: string];

/** A line of praise that pops up and fades. A new one takes the place of the last. */
export class Callout {
  readonly #labels = new Pictures(paintLabel);
  #line?: Line;
  #shownMs?: number;

  constructor(private size: number) {}

  show(line: Line): void {
    this.#line = line;
    this.#shownMs = undefined;
  }

  draw(context: CanvasRenderingContext2D, camera: Camera, x: number, y: number, nowMs: number): void {
    this.#labels.resize(this.size * camera.scale);
    const age = (nowMs - (this.#shownMs ??= nowMs)) / LIFE_MS;
    if (!this.#line || age >= 1) return;
    const pop = camera.still ? 1 : 1 + 0.4 * (1 - easeOut(age * 6));
    context.globalAlpha = clamp(4 * (1 - age));
    camera.setTransform(x, y - (camera.still ? 0 : 14 * age), pop, -0.05);
    drawLabel(context, this.#labels.get(...this.#line), 0, 0, camera.scale);
    camera.setTransform();
    context.globalAlpha = 1;
  }
}
