import { TURN } from "../motion.ts";
import { mixColours, NAVY, WHITE } from "../paint.ts";
import { CELL, type Context, drawSprite } from "./pixels.ts";
import type { Spine } from "./spine.ts";

/** Facing up: 0 skin, 1 shade, 2 white, 3 dark, 4 tongue. */
const SKULL = " 22000022 23000032 22000022 00000000 10000001 .100001. ........ ........ ........";
const FACES = {
  calm: "........ ........ ........ ..0000.. .010010." + SKULL,
  tasting: "..4..4.. ...44... ...44... ..0000.. .010010." + SKULL,
  biting: "........ ........ 00....00 02....20 00344300" + SKULL,
  dead:
    "........ ........ ........ ..2222.. .223322. 22222222 23322332 23322332 22222222 .222222. ..2222.. ........ ........ ........",
};
export type Face = keyof typeof FACES;
const QUARTER_TURNS = [0, 0, 2, 3, 1];
const BONE = "#b9bfe8";

/** Each ghost has its own markings: their size, their length and the distance from one to the next. */
const MARKINGS = [[2, 0, 8], [2, 6, 12], [4, 0, 12], [2, 999, 999], [2, 0, 4], [4, 6, 20], [6, 0, 16], [2, 14, 24]];

function fill(context: Context, colour: string, trace: () => void): void {
  context.beginPath();
  trace();
  context.fillStyle = colour;
  context.fill();
}

/** The outline of the body from `near` behind the head, tapering to the tail. */
function traceBody(context: Context, spine: Spine, near: number, lift = 0): void {
  spine.sweep(context, near, spine.length - 7, 6, lift);
  spine.sweep(context, near, spine.length - 2, 4, lift);
  spine.sweep(context, near, spine.length + 2, 2, lift);
}

function drawHead(context: Context, spine: Spine, face: Face, colour: string): void {
  context.save();
  context.translate(spine.x, spine.y);
  context.rotate(QUARTER_TURNS[spine.heading] * TURN / 4);
  drawSprite(context, FACES[face], [colour, mixColours(colour, NAVY, 0.4), WHITE, NAVY, "#ff7ac8"], 0, 0);
  context.restore();
}

/** `lumps` are swallowed fruit, and the snake is bare bones up to `boneTo`; both are distances behind the head. */
export function drawSnake(
  context: Context,
  spine: Spine,
  colour: string,
  face: Face,
  lumps: number[],
  boneTo: number,
): void {
  const traceSkin = (lift: number) => {
    traceBody(context, spine, boneTo, lift);
    for (const lump of lumps) {
      if (lump > boneTo && lump < spine.length - CELL) spine.sweep(context, lump, lump + 1, 8, lift);
    }
  };
  fill(context, BONE, () => {
    const end = Math.min(boneTo, spine.length);
    spine.sweep(context, 0, end, 2);
    for (let rib = 7; rib < end - 3; rib += 5) spine.sweep(context, rib, rib, 4);
  });
  fill(context, mixColours(colour, NAVY, 0.5), () => traceSkin(-1));
  fill(context, colour, () => traceSkin(0));
  fill(context, mixColours(colour, WHITE, 0.55), () => {
    for (let spot = CELL; spot < spine.length - 4; spot += CELL) {
      if (spot > boneTo) spine.sweep(context, spot, spot, spot % 16 === 0 && spot < spine.length - CELL ? 4 : 2);
    }
  });
  drawHead(context, spine, face, colour);
}

/** See-through and flat, so that it is never taken for something solid. */
export function drawGhost(context: Context, spine: Spine, colour: string, place: number, opacity: number): void {
  const [size, length, spacing] = MARKINGS[place % MARKINGS.length];
  context.globalAlpha = 0.22 * opacity;
  fill(context, colour, () => traceBody(context, spine, 0));
  context.globalAlpha = 0.4 * opacity;
  fill(context, colour, () => {
    const end = spine.length - size;
    for (let mark = CELL; mark < end; mark += spacing) spine.sweep(context, mark, Math.min(mark + length, end), size);
  });
  context.globalAlpha = 0.6 * opacity;
  drawHead(context, spine, "calm", colour);
  context.globalAlpha = 1;
}
