import type { Model } from "./range-coder.ts";

/** Predicts an action from what followed the last action, and the last two, before. */
export class ActionModel implements Model {
  readonly #size: number;
  /** Rows of counts by action, each with its total at 0: a row for each last action, then one for each last two. */
  readonly #counts: Int32Array;
  #last = 0;
  #afterOne = 0;
  #afterTwo: number;

  constructor(actions: number) {
    const size = this.#size = actions + 1;
    this.#counts = new Int32Array(size * size * (size + 1));
    this.#afterTwo = size * size;
  }

  chanceOf(action: number): number {
    const counts = this.#counts, afterOne = this.#afterOne, afterTwo = this.#afterTwo;
    const broad = (counts[afterOne + action] + 0.25) / (counts[afterOne] + 0.25 * (this.#size - 1));
    return (counts[afterTwo + action] + 16 * broad) / (counts[afterTwo] + 16);
  }

  learn(action: number): void {
    const counts = this.#counts, size = this.#size;
    counts[this.#afterOne]++;
    counts[this.#afterOne + action]++;
    counts[this.#afterTwo]++;
    counts[this.#afterTwo + action]++;
    this.#afterOne = action * size;
    this.#afterTwo = ((this.#last + 1) * size + action) * size;
    this.#last = action;
  }
}
