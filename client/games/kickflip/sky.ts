import { clamp, lerp, scatter } from "../motion.ts";
import { fillBox, fillDisc, fillShape, gradient, WHITE } from "../paint.ts";
import { type Camera, ROAD_Y } from "./camera.ts";
import type { Daylight } from "./daylight.ts";
import { box, fillFrieze, type Frieze, repeated } from "./frieze.ts";

const CLOUD = "a11 11 0 0 1 9-18 17 17 0 0 1 27-10 23 23 0 0 1 43 5 13 13 0 0 1 19 8 8 8 0 0 1 4 15z";
const FAR_CLOUDS: Frieze = {
  width: 1100,
  unit: 0.65,
  depth: 0.04,
  data: `M40 380${CLOUD}M390 90${CLOUD}M610-130${CLOUD}M850 270${CLOUD}`,
};
const NEAR_CLOUDS: Frieze = {
  width: 800,
  unit: 1.15,
  depth: 0.08,
  data: `M10-10${CLOUD}M260 170${CLOUD}M640 90${CLOUD}`,
};
const STARS: Frieze = {
  width: 700,
  depth: 0,
  data: repeated(70, (index) => {
    const height = scatter(index), size = 0.6 + 1.7 * scatter(index + 0.5) * height ** 0.5;
    return box(index * 10, lerp(380, -220, height), size, size);
  }),
};
const CRESCENT = "M4-24A24 24 0 1 0 22 11 20 20 0 0 1 4-24";

export function drawSky(context: CanvasRenderingContext2D, camera: Camera, light: Daylight): void {
  const { left, right, top } = camera;
  const sky = gradient(context, 0, top, 0, ROAD_Y - 90, light.zenith, light.sky, light.haze);
  fillBox(context, sky, left, top, right - left, ROAD_Y - top + 1);
  if (light.hour > 0.6) drawNightSky(context, camera, clamp((light.hour - 0.6) / 0.35));
  if (light.hour < 0.95) drawSun(context, camera.x + 215, light);
  fillFrieze(context, camera, light.cloud + "60", FAR_CLOUDS, 0);
  fillFrieze(context, camera, light.cloud + "b0", NEAR_CLOUDS, 0);
}

function drawSun(context: CanvasRenderingContext2D, x: number, { hour, sun }: Daylight): void {
  const y = lerp(110, 640, hour ** 1.5), radius = lerp(30, 70, hour);
  fillDisc(context, sun + "18", x, y, radius * 2.3);
  fillDisc(context, sun + "30", x, y, radius * 1.5);
  fillDisc(context, sun, x, y, radius);
}

function drawNightSky(context: CanvasRenderingContext2D, camera: Camera, brightness: number): void {
  context.save();
  context.globalAlpha = brightness * 0.8;
  fillFrieze(context, camera, WHITE, STARS, 0);
  // The moon keeps above the gaps, where it could be taken for something to hit.
  context.translate(camera.x + 290, lerp(120, 50 + camera.top / 3, brightness));
  fillShape(context, "#e6e8ff", CRESCENT);
  context.restore();
}
