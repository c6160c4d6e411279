// A game in which each press of "score" is a point, so that scripts choose their scores and the model can count them.
import { defineGame } from "../../../../../shared/engine/define-game.ts";
import { CRASHED, GameEvent, NO_ACTION } from "../../../../../shared/engine/game.ts";
import type { Input } from "../../../../../shared/engine/replay.ts";
import type { Dice } from "../../dice.ts";

export const SCORE = 1;
export const CRASH = 2;
export const TICKS_PER_SECOND = 120;

export const GAME = defineGame({
  id: "tally",
  rules: 1,
  title: "Tally",
  ticksPerSecond: TICKS_PER_SECOND,
  maxTicks: 120 * TICKS_PER_SECOND,
  actions: ["score", "crash"],
  create: () => ({ score: 0, over: 0 }),
  step(state, action) {
    if (action === SCORE) state.score++;
    if (action === CRASH) state.over = CRASHED;
    return action === NO_ACTION ? 0 : GameEvent.Acted;
  },
});

/** All of a run, as its player means to play it. */
export interface Plan {
  inputs: readonly Input[];
  ticks: number;
}

/** The points are spread over the whole run, at random ticks. Half of all runs end in a crash. */
export function planRun(dice: Dice, score: number, seconds: number): Plan {
  const ticks = seconds * TICKS_PER_SECOND;
  const share = Math.floor((ticks - 1) / score);
  const inputs = Array.from(
    { length: score },
    (_, index): Input => [index * share + dice.between(0, share - 1), SCORE],
  );
  return { ticks, inputs: dice.chance(0.5) ? [...inputs, [ticks - 1, CRASH]] : inputs };
}
