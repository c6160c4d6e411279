import { lerp, scatter } from "../motion.ts";
import { fillBox, fillShape, gradient, mixColours, NAVY, PANEL, strokeShape, WHITE, YELLOW } from "../paint.ts";
import { type Camera, forEachInView, ROAD_DEPTH, ROAD_Y } from "./camera.ts";
import type { Daylight } from "./daylight.ts";

const DECK_Y = ROAD_Y + ROAD_DEPTH;
const SPAN = 170;
const ARCH = "M0 0h171v64h-11C150-6 20-6 10 64H0z";
const WATERLINE = DECK_Y + 40;

/** The road, and on a tall screen the viaduct and harbour under it. */
export function drawRoad(context: CanvasRenderingContext2D, camera: Camera, light: Daylight, parallax: number): void {
  const left = camera.left - 20, width = camera.right - camera.left + 40;
  if (camera.bottom > DECK_Y + 1) drawHarbour(context, camera, light, parallax);
  fillBox(context, mixColours("#3a4170", PANEL, light.dark), left, ROAD_Y, width, ROAD_DEPTH);
  fillBox(context, WHITE, left, ROAD_Y, width, 6);
  forEachInView(camera, 56, 1, (x) => fillBox(context, "#ff4d5e", x, ROAD_Y, 28, 6));
  forEachInView(camera, 85, 1, (x) => fillBox(context, YELLOW, x, ROAD_Y + 14, 36, 2.5));
  fillBox(context, NAVY, left, ROAD_Y - 1, width, 2);
  fillBox(context, NAVY, left, DECK_Y - 2, width, 3);
}

function drawHarbour(context: CanvasRenderingContext2D, camera: Camera, light: Daylight, parallax: number): void {
  const left = camera.left - 20, width = camera.right - camera.left + 40, depth = camera.bottom + 20 - WATERLINE;
  fillBox(context, light.near, left, DECK_Y, width, 41);
  const water = gradient(context, 0, WATERLINE, 0, WATERLINE + 220, light.water, NAVY);
  fillBox(context, water, left, WATERLINE, width, depth);
  for (let row = 0, y = 6; y < depth; row++, y += 6 + row * 3) {
    context.fillStyle = mixColours(light.haze, YELLOW, light.dark * 0.6) + "38";
    forEachInView(camera, 130, (0.8 + row * 0.09) * parallax, (x, index) => {
      const luck = scatter(index + row / 7);
      context.fillRect(x + luck * 70, WATERLINE + y, lerp(56, 18, luck), 1.5 + row / 4);
    });
  }
  const stone = mixColours(light.near, NAVY, 0.55);
  forEachInView(camera, SPAN, 1, (x) => {
    context.translate(x, DECK_Y);
    fillShape(context, stone, ARCH);
    fillBox(context, stone + "50", -10, 64, 20, 26);
    context.translate(-x, -DECK_Y);
  });
}

const RAMP_END_X = 30;
const RAMP_TRACK = "M-900 318H-150Q-72 318-24 283L26 258";
const RAMP_LEGS =
  [-700, -500, -300, -110].map((x) => `M${x} 322V600m36 0V${x < -110 ? 322 : 310}${"m0 6" + "l-36 35 36 35".repeat(4)}`)
    .join("") + "M20 266-74 420M-30 290-74 350";

/** The ramp that the car leaves at the start. It stands behind the course, and cannot be hit. */
export function drawRamp(context: CanvasRenderingContext2D, camera: Camera): void {
  if (camera.left > RAMP_END_X) return;
  context.lineJoin = "bevel";
  strokeShape(context, "#3a4f94", 4, RAMP_LEGS);
  context.translate(0, 6);
  strokeShape(context, NAVY, 13, RAMP_TRACK);
  strokeShape(context, YELLOW, 8, RAMP_TRACK);
  context.setLineDash([12, 12]);
  strokeShape(context, NAVY, 8, RAMP_TRACK);
  context.setLineDash([]);
  context.translate(0, -6);
}
