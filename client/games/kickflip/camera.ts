import { GROUND_Y, PIXEL } from "../../../shared/games/kickflip/course.ts";
import type { Surface } from "../view.ts";

/** The view works in course pixels. Every screen shows this much of the course, with the car this far into it. */
const COURSE_WIDTH = 480;
const CAR_INSET = 110;
export const ROAD_Y = GROUND_Y / PIXEL;
export const ROAD_DEPTH = 26;
/** How much of a tall screen's spare height goes to the sky. The harbour gets the rest. */
const SKY_SHARE = 0.5;

export interface Camera {
  /** Where the car is along the course. */
  x: number;
  /** The edges of the canvas. */
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The stretch that every screen shows. Nothing beyond `horizon` gives the course away. */
  rear: number;
  horizon: number;
  /** Device pixels to a course pixel. */
  scale: number;
  /** Course pixels to a CSS pixel, for text, which must stay legible on a small screen. */
  cssPixel: number;
}

export function aimCamera({ width, height, safe, pixelRatio }: Surface, x: number): Camera {
  const scale = Math.min(safe.width / COURSE_WIDTH, safe.height / (ROAD_Y + ROAD_DEPTH));
  const rear = x - CAR_INSET;
  const left = rear - (safe.x + safe.width / 2) / scale + COURSE_WIDTH / 2;
  const top = -safe.y / scale - (safe.height / scale - ROAD_Y - ROAD_DEPTH) * SKY_SHARE;
  const right = left + width / scale, bottom = top + height / scale;
  return { x, left, right, top, bottom, rear, horizon: rear + COURSE_WIDTH, scale, cssPixel: pixelRatio / scale };
}

/** Calls `draw` for each of a row of things, `spacing` apart, that is in view. At `depth` 1 it moves with the course. */
export function forEachInView(
  camera: Camera,
  spacing: number,
  depth: number,
  draw: (x: number, index: number) => void,
): void {
  const shift = camera.x * (1 - depth);
  for (let index = Math.floor((camera.left - shift) / spacing) - 1; index * spacing + shift < camera.right; index++) {
    draw(index * spacing + shift, index);
  }
}
