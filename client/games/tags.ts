import { clamp } from "./motion.ts";
import { displayFont, mixColours, NAVY, WHITE } from "./paint.ts";

const MAX_TAG_LETTERS = 12;
/** Names are asked for on every frame, and splitting one into letters is slow. */
const shortNames = new Map<string, string>();

/** A long name is cut short, to leave the course in view. */
export function shortName(name: string): string {
  if (name.length <= MAX_TAG_LETTERS) return name;
  if (!shortNames.has(name)) {
    const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
    const cut = letters.slice(0, MAX_TAG_LETTERS - 1).join("").trimEnd() + "…";
    shortNames.set(name, letters.length > MAX_TAG_LETTERS ? cut : name);
  }
  return shortNames.get(name)!;
}

/** A name on a dark plate, painted once at `height` device pixels, because text is slow to lay out on every frame. */
function paintTag(text: string, colour: string, height: number): ImageBitmap {
  const canvas = new OffscreenCanvas(1, height), context = canvas.getContext("2d")!;
  const font = context.font = displayFont(height * 0.66);
  canvas.width = Math.ceil(context.measureText(text).width + height * 0.7);
  const edge = height / 14;
  context.roundRect(edge / 2, edge / 2, canvas.width - edge, height - edge, height / 3.5);
  context.fillStyle = NAVY + "dd";
  context.fill();
  context.lineWidth = edge;
  context.strokeStyle = colour;
  context.stroke();
  context.font = font;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = mixColours(colour, WHITE, 0.7);
  context.fillText(text, canvas.width / 2, height * 0.54);
  return canvas.transferToImageBitmap();
}

/** One scene's name tags, as pictures to draw with `drawImage`. */
export class Tags {
  readonly #painted = new Map<string, ImageBitmap>();
  #height = 0;

  /** `height` is in device pixels, and the same for every tag until the screen changes. */
  get(text: string, colour: string, height: number): ImageBitmap {
    if (height !== this.#height) this.#painted.clear();
    this.#height = height;
    const key = colour + text;
    if (!this.#painted.has(key)) this.#painted.set(key, paintTag(text, colour, Math.ceil(height)));
    return this.#painted.get(key)!;
  }
}

/**
 * Moves places on a line as little as possible to keep them `spacing` apart, in their order and from `min` to `max`.
 * Keeping the order means that tags never cross, and a small move in a wish is a small move in the answer.
 */
export function spreadOut(wishes: readonly number[], spacing: number, min: number, max: number): number[] {
  const groups: { start: number; size: number }[] = [];
  wishes.forEach((wish, index) => {
    const group = { start: wish - index * spacing, size: 1 };
    while (groups.length > 0 && groups.at(-1)!.start > group.start) {
      const { start, size } = groups.pop()!;
      group.start = (start * size + group.start * group.size) / (size + group.size);
      group.size += size;
    }
    groups.push(group);
  });
  return groups.flatMap(({ start, size }) => Array<number>(size).fill(start))
    .map((start, index) => clamp(start, min, max - (wishes.length - 1) * spacing) + index * spacing);
}
