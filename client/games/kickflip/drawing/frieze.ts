import { fillShape, type Style } from "ghostlap/view";
import type { Camera } from "./camera.ts";

/** A strip of scenery that repeats along the course. It is one shape, so a frame pays for it once and not piece by piece. */
export interface Frieze {
  /** SVG path data, from 0 to about `width` across. */
  data: string;
  width: number;
  /** Course pixels to one of its own units. The default is 1. */
  unit?: number;
  /** How fast it passes: 1 is with the course, and 0 is not at all. */
  depth: number;
}

export function repeated(count: number, piece: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => piece(index)).join("");
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function fillFrieze(
  context: CanvasRenderingContext2D,
  camera: Camera,
  style: Style,
  { data, width, unit = 1, depth }: Frieze,
  y: number,
): void {
  const span = width * unit, shift = camera.x * (1 - (camera.still && depth !== 1 ? 0 : depth));
  for (let x = Math.floor((camera.left - shift) / span) * span + shift; x < camera.right; x += span) {
    camera.setTransform(x, y, unit);
    fillShape(context, style, data);
  }
  camera.setTransform();
}
