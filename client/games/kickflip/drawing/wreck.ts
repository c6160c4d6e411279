import { clamp, fillShape, type Particles, WHITE, YELLOW } from "ghostlap/view";
import { debris, FIREBALL, SMOKE, STARBURST } from "./bursts.ts";
import { type Camera, ROAD_Y, type Shake } from "./camera.ts";
import { drawCar, paintWheel, type Pose, SOLID, WRECK } from "./car.ts";

/** The picture holds still for this long on impact, which is what makes it feel like one. */
const HIT_STOP_MS = 70;
const SHAKE_MS = 380;
const SMOKE_EVERY_MS = 70;
const SMOKING_MS = 2500;
const GRAVITY = 1500;
const IMPACT_STAR = "M0-52 9-20 38-38 22-9 58 0 22 9 38 38 9 20 0 52-9 20-38 38-22 9-58 0-22-9-38-38-9-20z";

/** The height above its resting place of something thrown upwards from `height`, which bounces twice. */
function bounce(height: number, speed: number, seconds: number): number {
  for (let bounces = 0; bounces < 3; bounces++) {
    const impactSpeed = Math.sqrt(speed * speed + 2 * GRAVITY * height), flight = (speed + impactSpeed) / GRAVITY;
    if (seconds < flight) return height + speed * seconds - GRAVITY * seconds * seconds / 2;
    [height, speed, seconds] = [0, impactSpeed * 0.3, seconds - flight];
  }
  return 0;
}

/** The lead's crash, from the frame that first shows it. */
export class Wreck {
  readonly #burstMs: number;
  #nextSmokeMs?: number;

  constructor(private pose: Pose, private colour: string, nowMs: number) {
    this.#burstMs = nowMs + HIT_STOP_MS;
  }

  /** The time for effects, which stands still during the hit-stop. */
  clock(nowMs: number): number {
    return Math.max(nowMs, this.#burstMs) - HIT_STOP_MS;
  }

  shake(nowMs: number): Shake {
    const ageMs = nowMs - this.#burstMs, strength = ageMs < 0 ? 0 : 11 * clamp(1 - ageMs / SHAKE_MS) ** 2;
    return [strength * Math.cos(ageMs / 13), strength * Math.sin(ageMs / 17)];
  }

  draw(context: CanvasRenderingContext2D, camera: Camera, particles: Particles, nowMs: number, flash: boolean): void {
    const pose = this.pose, seconds = (nowMs - this.#burstMs) / 1000;
    if (seconds < 0) {
      camera.setTransform(pose.x + 14, pose.y);
      if (flash) fillShape(context, YELLOW, IMPACT_STAR);
      return drawCar(context, camera, { ...pose, stretch: 0.2 }, flash ? WHITE : this.colour, SOLID);
    }
    const slide = 1 - Math.exp(-2.6 * seconds);
    const fall = (restY: number, speed: number) => restY - bounce(Math.max(restY - pose.y, 0), speed, seconds);
    paintWheel(context, pose.x - 20 - 70 * slide, fall(ROAD_Y - 7, 420));
    paintWheel(context, pose.x + 20 + 110 * slide, fall(ROAD_Y - 7, 330));
    // It comes to rest on its roof.
    const tilt = pose.tilt + (-3 * Math.PI - pose.tilt) * (1 - clamp(1 - seconds / 1.1) ** 2);
    const x = pose.x - 45 * slide, y = Math.min(fall(ROAD_Y - 12, 260), ROAD_Y - 30 * Math.abs(Math.sin(tilt)));
    drawCar(context, camera, { x, y, tilt, roll: 0, stretch: 0 }, this.colour, WRECK);

    if (this.#nextSmokeMs === undefined) {
      for (const burst of [debris(this.colour), STARBURST, ...FIREBALL]) particles.emit(burst, pose.x + 12, pose.y);
      this.#nextSmokeMs = nowMs + FIREBALL[0].lifeMs;
    } else if (nowMs >= this.#nextSmokeMs && seconds * 1000 < SMOKING_MS) {
      particles.emit(SMOKE, x, y - 8);
      this.#nextSmokeMs = nowMs + SMOKE_EVERY_MS;
    }
  }
}
