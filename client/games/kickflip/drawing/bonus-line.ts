import { clamp, easeOut, MINT, NAVY, Pictures } from "ghostlap/view";
import { MAX_FLIP_BONUS } from "../../../../shared/games/kickflip/car.ts";
import type { Camera } from "./camera.ts";
import { COMBO_COLOURS } from "./flight.ts";
import { drawLabel, type Line, paintLabel } from "./label.ts";
import type { Obstacle } from "./outline.ts";
import type { Driver } from "./pose.ts";

/** A newcomer gets this many gaps with nothing to think about but flying. */
const PLAIN_GAPS = 2;
/** By bonus. The first is for the first gap that offers one. */
const OFFERS = COMBO_COLOURS.map((colour, bonus): Line =>
  bonus === 0 ? ["HOLD TO FLIP", COMBO_COLOURS[1]] : [`FLIP +${bonus}`, colour]
);
const DASHES = [6, 7];
const NO_DASHES: number[] = [];

/** The line that a flip has to cross, with what it would pay. */
export class BonusLine {
  readonly #labels = new Pictures(paintLabel);

  draw(context: CanvasRenderingContext2D, camera: Camera, gap: Obstacle, lead: Driver, inked?: boolean): void {
    this.#labels.resize(Math.max(13, 10 * camera.cssPixel) * camera.scale);
    const { combo, flippedThrough, passed } = lead.current;
    if (!flippedThrough && (gap.x < camera.x || passed + combo < PLAIN_GAPS)) return;
    const bonus = Math.min(combo + 1, MAX_FLIP_BONUS), opacity = easeOut((camera.horizon - 30 - gap.x) / 90);
    context.globalAlpha = opacity;
    context.setLineDash(DASHES);
    context.beginPath();
    context.moveTo(gap.x, gap.gapTop + 5);
    context.lineTo(gap.x, gap.gapBottom - 3);
    context.strokeStyle = NAVY;
    context.lineWidth = 5.5;
    if (inked) context.stroke();
    context.strokeStyle = flippedThrough ? MINT : COMBO_COLOURS[bonus];
    context.lineWidth = 2.5;
    context.stroke();
    context.setLineDash(NO_DASHES);
    if (!flippedThrough) {
      context.globalAlpha = opacity * clamp((gap.x - camera.x - 50) / 40);
      const offer = OFFERS[passed === PLAIN_GAPS && combo === 0 ? 0 : bonus];
      drawLabel(context, this.#labels.get(...offer), gap.x, gap.gapTop + 20, camera.scale);
    }
    context.globalAlpha = 1;
  }
}
