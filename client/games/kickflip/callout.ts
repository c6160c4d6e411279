import { clamp, easeOut } from "../motion.ts";
import { drawLabel } from "../paint.ts";

const LIFE_MS = 1000;

/** A line of praise that pops up and fades. A new one takes the place of the last. */
export class Callout {
  #text = "";
  #colour = "";
  #shownMs?: number;

  show(text: string, colour: string): void {
    this.#text = text;
    this.#colour = colour;
    this.#shownMs = undefined;
  }

  draw(context: CanvasRenderingContext2D, x: number, y: number, size: number, nowMs: number, still: boolean): void {
    const age = (nowMs - (this.#shownMs ??= nowMs)) / LIFE_MS;
    if (!this.#text || age >= 1) return;
    const pop = still ? 1 : 1 + 0.4 * (1 - easeOut(age * 6));
    context.save();
    context.globalAlpha = clamp(4 * (1 - age));
    context.transform(pop, -0.05, 0, pop, x, y - (still ? 0 : 14 * age));
    drawLabel(context, this.#text, 0, 0, size, this.#colour);
    context.restore();
  }
}
