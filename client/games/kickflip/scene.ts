import { halfWidthOf, obstacleX, PIXEL, settledCentre, settledHalfGap } from "../../../shared/games/kickflip/course.ts";
import type { KickflipState } from "../../../shared/games/kickflip/rules.ts";
import { lerp } from "../motion.ts";
import { fillBox, MINT, NAVY, PANEL } from "../paint.ts";
import type { Scene } from "../view.ts";

export function createScene(): Scene<KickflipState> {
  return {
    onEvents() {},
    draw({ context, width, height, safe }, { lead, ghosts, alpha }) {
      fillBox(context, NAVY, 0, 0, width, height);
      const scale = Math.min(safe.width / 480, safe.height / 600);
      context.translate(safe.x + safe.width / 2 - 240 * scale, safe.y + safe.height / 2 - 300 * scale);
      context.scale(scale, scale);
      fillBox(context, PANEL, 0, 0, 480, 600);
      const course = lead.current;
      context.translate(110 - lerp(lead.previous.x, course.x, alpha) / PIXEL, 0);
      for (let index = Math.max(course.passed - 1, 0); index < course.passed + 2; index++) {
        const half = halfWidthOf(course, index) / PIXEL, left = obstacleX(index) / PIXEL - half;
        const centre = settledCentre(course, index) / PIXEL, gap = settledHalfGap(index) / PIXEL;
        fillBox(context, MINT, left, 0, 2 * half, centre - gap);
        fillBox(context, MINT, left, centre + gap, 2 * half, 600 - centre - gap);
      }
      for (const { previous, current, colour } of [...ghosts, lead]) {
        const x = lerp(previous.x, current.x, alpha) / PIXEL, y = lerp(previous.y, current.y, alpha) / PIXEL;
        fillBox(context, colour, x - 26, y - 9, 52, 18);
      }
    },
  };
}
