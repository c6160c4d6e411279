import { fillDisc, fillShape, liftIfDark, mixColours, NAVY, strokeShape, WHITE } from "ghostlap/view";
import type { Camera } from "./camera.ts";

// The car is three flat drawings: its side, its top and its underside. Rolling it about its long axis squeezes and
// slides each of them, as it would the faces of a box. It points right, and is centred on its hurtbox.
const SIDE = "M-30 7-33 0-32-5.5Q-29-6.5-26-6.5C-16-10-10-13-2-13 5-13 10-8 15-5Q26-5.5 34 2L33 7z";
const SIDE_GLASS = "M-14-6.5Q-9-11-2-11 4-11 11.5-4.5z";
const SIDE_SHEEN = "M-31-4.5Q-22-6-14-4.5L12-3Q22-4 28-1.5 20-2.5 12-1.5L-14-2.5Q-22-4-31-3z";
const SIDE_TRIM = "M-31 4.5H33.5l1.5 3H-30zM-11-1l8 .5-6 4h-3z";
const WING = "M-37-13l11 1.5v2h-3l1 3.5h-2.5l-2-3.7-4-.5z";
const HEADLIGHT = "M26-1.5l4 .5 3 3-6-1z";
const TAIL_LIGHT = "M-33-4h5l-1 2.5h-4z";
const PLAN = "M-32-11Q-22-16-8-13H8Q22-16 30-10 35-6 35 0T30 10Q22 16 8 13H-8Q-22 16-32 11z";
const PLAN_STRIPES = "M-32-4H34v2.8H-32zM-32 1.2H34V4H-32z";
const PLAN_GLASS = "M3-8l9-3Q19 0 12 11L3 8Q5 0 3-8M-10-7V7L-21 5V-5zM-11-9H2l7-2.5H-13zM-11 9H2l7 2.5H-13z";
const PLAN_LIGHTS = "M24-11l6 2 2 4-6-2zM24 11l6-2 2-4-6 2z";
const PLAN_WING = "M-37-15h8v30h-8z";
const PLAN_TYRES = "M-26-16h13v7h-13zM13-16h13v7H13zM-26 9h13v7h-13zM13 9h13v7H13z";
const PLAN_CHASSIS = "M-21-9h3V9h-3zM18-9h3V9h-3zM-32-1.5H28v3H-32z";
const SIDE_OUTLINE = WING + SIDE;
const PLAN_OUTLINE = PLAN_WING + PLAN;
const WHEEL_XS = [-19.5, 19.5];
const WHEEL_Y = 4.5;
export const NOZZLE_XS = [-7, 7];
const HALF_WIDTH = 12;
export const GLASS = "#14204d";
const LAMP = "#fffbd0";

export interface Pose {
  x: number;
  y: number;
  /** Radians, nose down. */
  tilt: number;
  /** Radians about the long axis. The roof comes into view first. */
  roll: number;
  /** Above 0 the car is stretched tall, and below 0 squashed flat. */
  stretch: number;
  /** -1 for a car that falls towards the sky, and less than 1 either way while it turns over. The default is 1. */
  down?: number;
}

type Painter = (context: CanvasRenderingContext2D, colour: string) => void;

/** In the order that they are drawn. */
const FACES = ["far", "top", "under", "side"] as const;
type Face = typeof FACES[number];

/** A coat of paint on each face of the car. */
type Coat = Partial<Record<Face, Painter>>;

/** Moves the context into the car's frame, then `drop` down it, and squeezes it by `squeeze`. */
export function transformToCar(camera: Camera, pose: Pose, squeeze = 1, drop = 0): void {
  const { down = 1 } = pose, cos = Math.cos(pose.tilt * down), sin = Math.sin(pose.tilt * down);
  const along = 1 - pose.stretch / 2, across = (1 + pose.stretch) * squeeze * down;
  camera.setTransform(
    pose.x - sin * drop * down,
    pose.y + cos * drop * down,
    cos * along,
    sin * along,
    -sin * across,
    cos * across,
  );
}

/** Moves the context onto one face of the car, and says how much of it shows: from 0, for none, to 1. */
export function transformToFace(camera: Camera, pose: Pose, face: Face): number {
  if (pose.roll === 0 && face !== "side") return 0;
  const cos = Math.cos(pose.roll), sin = Math.sin(pose.roll), isSide = face === "side" || face === "far";
  const squeeze = isSide ? cos : sin;
  if (Math.abs(squeeze) < 0.08 || face === (sin > 0 ? "under" : "top")) return 0;
  const nearY = HALF_WIDTH * sin * Math.sign(cos);
  transformToCar(camera, pose, squeeze, isSide ? nearY * (face === "far" ? -0.6 : 1) : (sin > 0 ? -5 : 6) * cos);
  return Math.abs(squeeze);
}

export function drawCar(
  context: CanvasRenderingContext2D,
  camera: Camera,
  pose: Pose,
  colour: string,
  coats: readonly Coat[],
): void {
  const lifted = liftIfDark(colour);
  for (const coat of coats) {
    for (const face of FACES) {
      const showing = coat[face] ? transformToFace(camera, pose, face) : 0;
      // A face darkens as it turns away, which is what makes the roll look solid.
      if (showing > 0) coat[face]!(context, mixColours(lifted, NAVY, 0.4 * (1 - showing)));
    }
  }
  camera.setTransform();
}

export function paintWheel(context: CanvasRenderingContext2D, x: number, y: number): void {
  fillDisc(context, NAVY, x, y, 7);
  fillDisc(context, "#dfe4ff", x, y, 4.2);
  fillDisc(context, "#4a5288", x, y, 2.6);
}

const inkSide: Painter = (context) => strokeShape(context, NAVY, 3, SIDE_OUTLINE);
const inkPlan: Painter = (context) => strokeShape(context, NAVY, 3, PLAN_OUTLINE);

/** The outlines go on first, so that only the one round the whole car is left showing. */
const INK: Coat = { far: inkSide, top: inkPlan, under: inkPlan, side: inkSide };

const BODY: Coat = {
  far: (context, colour) => fillShape(context, colour, SIDE),
  top(context, colour) {
    fillShape(context, NAVY, PLAN_TYRES);
    fillShape(context, colour, PLAN);
    fillShape(context, WHITE, PLAN_STRIPES);
    fillShape(context, GLASS, PLAN_GLASS);
    fillShape(context, LAMP, PLAN_LIGHTS);
    fillShape(context, mixColours(colour, NAVY, 0.3), PLAN_WING);
  },
  under(context, colour) {
    fillShape(context, colour, PLAN_WING);
    fillShape(context, "#4a5288", PLAN);
    strokeShape(context, colour, 2, PLAN);
    fillShape(context, "#aab2e0", PLAN_CHASSIS);
    fillShape(context, NAVY, PLAN_TYRES);
    for (const x of NOZZLE_XS) {
      fillDisc(context, NAVY, x, 0, 5.5);
      fillDisc(context, "#9ff3ff", x, 0, 3.5);
    }
  },
  side(context, colour) {
    fillShape(context, colour, WING);
    fillShape(context, colour, SIDE);
    fillShape(context, WHITE + "70", SIDE_SHEEN);
    fillShape(context, GLASS, SIDE_GLASS);
    fillShape(context, NAVY + "b0", SIDE_TRIM);
    fillShape(context, LAMP, HEADLIGHT);
    fillShape(context, "#ffb02e", TAIL_LIGHT);
  },
};

/** What is left once the wheels have come off. */
export const WRECK = [INK, BODY];
export const SOLID: Coat[] = [...WRECK, {
  side: (context) => WHEEL_XS.forEach((x) => paintWheel(context, x, WHEEL_Y)),
}];

const WHEEL_OUTLINES = WHEEL_XS.map((x) => `M${x} ${WHEEL_Y - 6}a6 6 0 1 0 .1 0z`).join("");

/** The least that still reads as the car: each face's edge, and its dark details. */
export const OUTLINES = {
  top: [PLAN, PLAN_GLASS],
  under: [PLAN, PLAN_TYRES],
  side: [SIDE_OUTLINE, SIDE_GLASS + WHEEL_OUTLINES],
};
