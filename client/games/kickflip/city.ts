import { lerp, scatter } from "../motion.ts";
import { blankCanvas, fillBox } from "../paint.ts";
import { type Camera, forEachInView, ROAD_Y } from "./camera.ts";
import type { Daylight } from "./daylight.ts";

/** Back to front. Plots and heights are counted in windows, so that one pattern lights every building. */
const LAYERS = [
  { colour: "far", depth: 0.1, window: 5, plot: 8, storeys: [26, 58], glow: 0 },
  { colour: "middle", depth: 0.22, window: 7, plot: 8, storeys: [13, 32], glow: 0.4 },
  { colour: "near", depth: 0.42, window: 10, plot: 8, storeys: [4, 14], glow: 0.75 },
] as const;

const PATTERN_WINDOWS = 23;
const PATTERN_CELL = 16;

/** A tile of windows, some of them lit. */
export function paintWindows(): CanvasPattern {
  const context = blankCanvas(PATTERN_WINDOWS * PATTERN_CELL, PATTERN_WINDOWS * PATTERN_CELL);
  for (let index = 0; index < PATTERN_WINDOWS ** 2; index++) {
    const luck = scatter(index);
    const x = index % PATTERN_WINDOWS * PATTERN_CELL, y = Math.floor(index / PATTERN_WINDOWS) * PATTERN_CELL;
    fillBox(context, luck < 0.3 ? "#ffe08a" : luck < 0.38 ? "#bdf0ff" : "#ffffff20", x + 4, y + 4, 8, 8);
  }
  return context.createPattern(context.canvas, "repeat")!;
}

export function drawCity(
  context: CanvasRenderingContext2D,
  camera: Camera,
  light: Daylight,
  parallax: number,
  windows: CanvasPattern,
): void {
  for (const { colour, depth, window, plot, storeys, glow } of LAYERS) {
    const buildings: [column: number, width: number, height: number, roof: number][] = [];
    forEachInView(camera, plot * window, depth * parallax, (_, index) => {
      const key = index + depth;
      const height = Math.round(lerp(storeys[0], storeys[1], scatter(key) ** 1.6));
      buildings.push([index * plot, plot - Math.floor(scatter(key * 3) * 3), height, scatter(key * 7)]);
    });

    context.save();
    context.transform(window, 0, 0, window, camera.x * (1 - depth * parallax), ROAD_Y);
    const base = storeys[0] - 2;
    fillBox(context, light[colour], buildings[0][0], -base, buildings.length * plot, base);
    for (const [column, width, height, roof] of buildings) {
      context.fillRect(column, -height, width, height);
      if (roof > 0.35) context.fillRect(column + 1, -height - roof * 2, width - (roof > 0.6 ? 2 : 4), 3);
      if (roof > 0.75) context.fillRect(column + width / 2 - 0.15, -height - 5, 0.3, 4);
    }
    if (glow > 0) {
      context.scale(1 / PATTERN_CELL, 1 / PATTERN_CELL);
      context.globalAlpha = glow * lerp(0.3, 1, light.dark);
      context.fillStyle = windows;
      for (const [column, width, height] of buildings) {
        context.fillRect(column * PATTERN_CELL, -PATTERN_CELL, width * PATTERN_CELL, (2 - height) * PATTERN_CELL);
      }
    }
    context.restore();
  }
}
