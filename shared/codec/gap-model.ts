// The format depends on every operation here, in this order. All are ones that IEEE 754 fixes to the last bit.
import type { Model } from "./range-coder.ts";

/**
 * Predicts the ticks between inputs by blending four guessers, so that it suits steady, rhythmic and erratic hands
 * alike. It is trained on nothing but the run so far.
 */
export class GapModel implements Model {
  readonly #bell = new Bell();
  readonly #rhythm = new Histogram(32);
  readonly #pace = new Histogram(3);
  #anyWeight = 0.125;
  #bellWeight = 0.625;
  #rhythmWeight = 0.125;
  #paceWeight = 0.125;
  #seen = 0;

  chanceAbove(gap: number): number {
    if (this.#seen === 0) return anyGapAbove(gap);
    return this.#anyWeight * anyGapAbove(gap) + this.#bellWeight * this.#bell.chanceAbove(gap) +
      this.#rhythmWeight * this.#rhythm.chanceAbove(gap) + this.#paceWeight * this.#pace.chanceAbove(gap);
  }

  learn(gap: number): void {
    if (this.#seen > 0) this.#reweigh(gap);
    this.#seen++;
    this.#bell.learn(gap, this.#seen);
    this.#rhythm.learn(gap, this.#seen);
    this.#pace.learn(gap, this.#seen);
  }

  #reweigh(gap: number): void {
    const any = this.#anyWeight * (anyGapAbove(gap - 1) - anyGapAbove(gap));
    const bell = this.#bellWeight * (this.#bell.chanceAbove(gap - 1) - this.#bell.chanceAbove(gap));
    const rhythm = this.#rhythmWeight * (this.#rhythm.chanceAbove(gap - 1) - this.#rhythm.chanceAbove(gap));
    const pace = this.#paceWeight * (this.#pace.chanceAbove(gap - 1) - this.#pace.chanceAbove(gap));
    const total = any + bell + rhythm + pace;
    this.#anyWeight = nextWeight(this.#anyWeight, any / total);
    this.#bellWeight = nextWeight(this.#bellWeight, bell / total);
    this.#rhythmWeight = nextWeight(this.#rhythmWeight, rhythm / total);
    this.#paceWeight = nextWeight(this.#paceWeight, pace / total);
  }
}

/** Moves a weight towards its guesser's share in foreseeing a gap. None falls to 0, and the four still add up to 1. */
function nextWeight(weight: number, share: number): number {
  return 0.746 * weight + 0.25 * share + 0.001;
}

/** Knows nothing, and rules nothing out: half its chance is on gaps up to 48. */
function anyGapAbove(gap: number): number {
  return 48 / (gap + 48);
}

/** A steady hand: close to a normal curve with the mean and spread so far. */
class Bell {
  #mean = 0;
  #squares = 0;
  #deviation = 0;

  /** A logistic stand-in for the normal curve's tail, with (1 + y / 32)^32 for e^y. */
  chanceAbove(gap: number): number {
    if (gap === 0) return 1;
    const z = (gap + 0.5 - this.#mean) / this.#deviation;
    if (z < -6) return 1;
    if (z > 6) return 0;
    let odds = 1 + (z < 0 ? -z : z) * (1.6 + 0.07 * z * z) / 32;
    for (let doubling = 0; doubling < 5; doubling++) odds *= odds;
    return (z < 0 ? odds : 1) / (1 + odds);
  }

  learn(gap: number, seen: number): void {
    // One long pause must not flatten the curve.
    const reach = seen === 1 ? gap : 3 * this.#deviation;
    const miss = Math.max(-reach, Math.min(gap - this.#mean, reach));
    const mean = this.#mean += miss / seen;
    this.#squares += miss * (miss - miss / seen);
    const variance = (this.#squares + mean * mean / 16 + 1) * (seen + 1) / (seen * seen);
    // Two steps of Newton's method from the last answer are near enough to the square root, and alike everywhere.
    let deviation = seen === 1 ? gap : this.#deviation;
    for (let step = 0; step < 2; step++) deviation = (deviation + variance / deviation) / 2;
    this.#deviation = deviation;
  }
}

const LONGEST_REMEMBERED_GAP = 600;
const HISTOGRAM_SIZE = 1024;

/** Expects gaps near earlier ones, later ones counting for more. Each is blurred by one part in `sharpness`. */
class Histogram {
  readonly #sharpness: number;
  /** The weight of all the gaps above each. Kept this way, a lookup is one step and learning a gap about as many. */
  readonly #above = new Float64Array(HISTOGRAM_SIZE);

  constructor(sharpness: number) {
    this.#sharpness = sharpness;
  }

  chanceAbove(gap: number): number {
    const above = this.#above;
    return gap < HISTOGRAM_SIZE && above[0] > 0 ? above[gap] / above[0] : gap === 0 ? 1 : 0;
  }

  learn(gap: number, seen: number): void {
    if (gap > LONGEST_REMEMBERED_GAP) return;
    const above = this.#above, radius = 2 + Math.floor(gap / this.#sharpness), scale = seen / (radius * radius);
    let near = gap + radius - 1, area = 0;
    for (; near > 0 && near > gap - radius; near--) {
      area += near > gap ? gap + radius - near : near - gap + radius;
      above[near - 1] += area * scale;
    }
    for (const whole = area * scale; near > 0; near--) above[near - 1] += whole;
  }
}
