import type { SnakeState } from "../../../shared/games/snake/rules.ts";
import { clamp, lerp } from "../motion.ts";
import { shortName, Tags } from "../tags.ts";
import type { Frame, Racer } from "../view.ts";
import { drawGhost } from "./body.ts";
import { CELL, type Context, drawSprite, WIDTH } from "./pixels.ts";
import { Spine } from "./spine.ts";

const CROSS = "0...0 .0.0. ..0.. .0.0. 0...0";
const FADE_MS = 1200;
const TAG_GLIDE_MS = 80;

/** The ghosts and their name tags. One whose run has ended fades to a cross, and its name follows. */
export class Ghosts {
  readonly #tags = new Tags();
  readonly #looks = new Map<Racer<SnakeState>, { lift: number; endedMs: number }>();
  #lastMs = 0;

  draw(context: Context, { ghosts, lead, alpha, nowMs }: Frame<SnakeState>, scale: number, pixelRatio: number): void {
    const glide = clamp((nowMs - this.#lastMs) / TAG_GLIDE_MS);
    this.#lastMs = nowMs;
    const drawn = ghosts.map((ghost, place) => {
      const look = this.#looks.get(ghost) ?? { lift: 0, endedMs: ghost.ended ? Infinity : 0 };
      this.#looks.set(ghost, look);
      if (!ghost.ended || !look.endedMs) look.endedMs = ghost.ended ? nowMs : 0;
      const gone = ghost.ended ? Math.abs(nowMs - look.endedMs) / FADE_MS : 0;
      const spine = new Spine(ghost.current, ghost.ended || lead.ended ? 0 : alpha, scale);
      if (gone < 1) drawGhost(context, spine, ghost.colour, place, 1 - gone);
      if (gone > 0.5) drawSprite(context, CROSS, [ghost.colour + "90"], spine.x, spine.y);
      return { ghost, look, spine, opacity: clamp(3 - gone) };
    });

    const taken: [x: number, y: number, width: number][] = [];
    for (const { ghost, look, spine, opacity } of drawn) {
      if (opacity === 0) continue;
      const tag = this.#tags.get(shortName(ghost.name), ghost.colour, Math.max(15 * pixelRatio, 6 * scale));
      const width = tag.width / scale, height = tag.height / scale;
      const x = clamp(spine.x, width / 2, WIDTH - width / 2);
      // Tags that would overlap stack up, or down near the top of the board.
      const away = spine.y < 4 * CELL ? 1 : -1;
      let lift = away * (5 + height / 2);
      const overlaps = ([otherX, otherY, otherWidth]: number[]) =>
        Math.abs(otherX - x) < (otherWidth + width) / 2 && Math.abs(otherY - spine.y - lift) < height - 0.1;
      while (taken.some(overlaps)) lift += away * height;
      taken.push([x, spine.y + lift, width]);
      look.lift = lerp(look.lift, lift, glide);
      const snap = (length: number) => Math.round(length * scale) / scale;
      context.globalAlpha = 0.8 * opacity;
      context.drawImage(tag, snap(x - width / 2), snap(spine.y + look.lift - height / 2), width, height);
    }
    context.globalAlpha = 1;
  }
}
