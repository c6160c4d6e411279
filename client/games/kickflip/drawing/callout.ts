import { clamp, easeOut, Pictures } from "ghostlap/view";
import type { Camera } from "./camera.ts";
import { drawLabel, paintLabel } from "./label.ts";

const LIFE_MS = 1000;

export type Line = readonly [text: string, colour: string];

/** A line of praise that pops up and fades. A new one takes the place of the last. */
export class Callout {
  readonly #labels = new Pictures(paintLabel);
  readonly #size: number;
  #line?: Line;
  #shownMs?: number;

  constructor(size: number) {
    this.#size = size;
  }

  show(line: Line): void {
    this.#line = line;
    this.#shownMs = undefined;
  }

  draw(context: CanvasRenderingContext2D, camera: Camera, x: number, y: number, nowMs: number): void {
    this.#labels.resize(this.#size * camera.scale);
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
