import { clamp, lerp, scatter } from "../motion.ts";
import { fillBox, fillDisc, fillShape, gradient, WHITE } from "../paint.ts";
import { type Camera, forEachInView, ROAD_Y } from "./camera.ts";
import type { Daylight } from "./daylight.ts";

const CLOUD = "M0 0a11 11 0 0 1 9-18 17 17 0 0 1 27-10 23 23 0 0 1 43 5 13 13 0 0 1 19 8A8 8 0 0 1 102 0z";
const CRESCENT = "M4-24A24 24 0 1 0 22 11 20 20 0 0 1 4-24";

/** `parallax` is 1, or 0 to hold the scenery still. */
export function drawSky(context: CanvasRenderingContext2D, camera: Camera, light: Daylight, parallax: number): void {
  const { left, right, top } = camera;
  const sky = gradient(context, 0, top, 0, ROAD_Y - 90, light.zenith, light.sky, light.haze);
  fillBox(context, sky, left - 20, top - 20, right - left + 40, ROAD_Y - top + 21);
  if (light.hour > 0.6) drawNightSky(context, camera, clamp((light.hour - 0.6) / 0.35));
  if (light.hour < 0.95) drawSun(context, camera.x + 215, light);

  forEachInView(camera, 250, 0.06 * parallax, (x, index) => {
    const size = lerp(0.6, 1.4, scatter(index + 0.3));
    context.save();
    context.globalAlpha = size * 0.5;
    context.transform(
      size,
      0,
      0,
      size * 0.85,
      x + scatter(index) * 100,
      lerp(top + 90, 300, Math.abs(index * 0.618) % 1),
    );
    fillShape(context, light.cloud, CLOUD);
    context.restore();
  });
}

function drawSun(context: CanvasRenderingContext2D, x: number, { hour, sun }: Daylight): void {
  const y = lerp(110, 640, hour ** 1.5), radius = lerp(30, 70, hour);
  for (const [spread, opacity] of [[2.3, "18"], [1.5, "30"], [1, "ff"]] as const) {
    fillDisc(context, sun + opacity, x, y, radius * spread);
  }
}

function drawNightSky(context: CanvasRenderingContext2D, camera: Camera, brightness: number): void {
  context.save();
  context.fillStyle = WHITE;
  forEachInView(camera, 15, 0, (x, index) => {
    const depth = scatter(index), size = lerp(1, 2.2, scatter(index + 0.5));
    context.globalAlpha = brightness * (0.9 - 0.7 * depth);
    context.fillRect(x, lerp(camera.top, 380, depth), size, size);
  });
  context.globalAlpha = brightness * 0.8;
  context.translate(camera.x + 290, lerp(120, 50 + camera.top / 3, brightness));
  fillShape(context, "#e6e8ff", CRESCENT);
  context.restore();
}
