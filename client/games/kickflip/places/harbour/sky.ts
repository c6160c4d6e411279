import { clamp, fillBox, fillDisc, fillShape, keepLast, lerp, paintPicture, scatter, WHITE } from "ghostlap/view";
import { type Camera, ROAD_Y } from "../../drawing/camera.ts";
import type { Daylight } from "./daylight.ts";
import { box, fillFrieze, type Frieze, repeated } from "../../drawing/frieze.ts";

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

/** From the zenith down to the haze; across, by day, in the late afternoon, at dusk and at night. */
const SKY_COLOURS = [
  ["#2b8cf0", "#4a7fe0", "#33307f", "#080a1f"],
  ["#74c8ff", "#a9b9f0", "#b0529a", "#151a4a"],
  ["#e2f7ff", "#ffdcb4", "#ff9a5c", "#3a3480"],
];
/** Smoothing blends in as few as 16 steps, so the colours are enlarged twice by less than that. */
const ENLARGEMENT = 12;
const BLEND = ENLARGEMENT ** 2;

function enlarge(picture: ImageBitmap): ImageBitmap {
  const width = picture.width * ENLARGEMENT, height = picture.height * ENLARGEMENT;
  return paintPicture(width, height, (context) => context.drawImage(picture, 0, 0, width, height));
}

/** Every hour's sky, a column each. With no GPU, stretching a column costs far less than filling a gradient. */
const skies = keepLast(() =>
  enlarge(enlarge(paintPicture(4, 3, (context) => {
    SKY_COLOURS.forEach((row, y) => row.forEach((colour, x) => fillBox(context, colour, x, y, 1, 1)));
  })))
);

export function drawSky(context: CanvasRenderingContext2D, camera: Camera, light: Daylight): void {
  const { left, right, top } = camera, column = Math.round((0.5 + light.hour * 3) * BLEND);
  context.imageSmoothingEnabled = false;
  context.drawImage(skies(), column, BLEND / 2, 1, 2.25 * BLEND, left, top, right - left, ROAD_Y - top + 1);
  context.imageSmoothingEnabled = true;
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
  context.globalAlpha = brightness * 0.8;
  fillFrieze(context, camera, WHITE, STARS, 0);
  // The moon keeps above the gaps, where it could be taken for something to hit.
  camera.setTransform(camera.x + 290, lerp(120, 50 + camera.top / 3, brightness));
  fillShape(context, "#e6e8ff", CRESCENT);
  camera.setTransform();
  context.globalAlpha = 1;
}
