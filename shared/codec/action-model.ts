import type { Model } from "./range-coder.ts";

/** Predicts an action from what followed the last action, and the last two, before. */
export class ActionModel implements Model {
  readonly #size: number;
  /** Rows that count the actions seen above each action: a row for each last action, then one for each last two. */
  readonly #above: Int32Array;
  #last = 0;
  #afterOne = 0;
  #afterTwo: number;

  constructor(actions: number) {
    const size = this.#size = actions + 1;
    this.#above = new Int32Array(size * size * (size + 1));
    this.#afterTwo = size * size;
  }

  chanceAbove(action: number): number {
    const above = this.#above, afterOne = this.#afterOne, afterTwo = this.#afterTwo, actions = this.#size - 1;
    const broad = (4 * above[afterOne + action] + actions - action) / (4 * above[afterOne] + actions);
    return (above[afterTwo + action] + 16 * broad) / (above[afterTwo] + 16);
  }

  learn(action: number): void {
    const above = this.#above, size = this.#size;
    for (let lower = 0; lower < action; lower++) {
      above[this.#afterOne + lower]++;
      above[this.#afterTwo + lower]++;
    }
    this.#afterOne = action * size;
    this.#afterTwo = ((this.#last + 1) * size + action) * size;
    this.#last = action;
  }
}
