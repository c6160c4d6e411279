import type { Game } from "../engine/game.ts";
import type { Playback } from "../engine/playback.ts";
import type { Input } from "../engine/replay.ts";
import { hashState } from "../engine/state.ts";

/** The inputs of ticks `from` to `to - 1` of a run. A batch from tick 0 is the whole log. */
export interface Batch {
  from: number;
  to: number;
  /** One number each: the idle ticks before it x the game's count of actions + its action - 1. */
  inputs: readonly number[];
  /** Of the state after `to` ticks. */
  hash: number;
}

/** Everything that `run` has stepped from tick `from` on. */
export function batchOf(run: Playback, from: number): Batch {
  let freeTick = from;
  const inputs = run.inputs.slice(countBefore(run.inputs, from), run.applied).map(([tick, action]) => {
    const idleTicks = tick - freeTick;
    freeTick = tick + 1;
    return idleTicks * run.game.actions.length + action - 1;
  });
  return { from, to: run.tick, inputs, hash: hashState(run.state) };
}

export function inputsOf(batch: Batch, { actions }: Game): Input[] {
  let freeTick = batch.from;
  return batch.inputs.map((packed) => {
    const tick = freeTick + Math.floor(packed / actions.length);
    freeTick = tick + 1;
    return [tick, packed % actions.length + 1];
  });
}

/** How many inputs come before `tick`. It looks from the end, where batches nearly always start. */
export function countBefore(inputs: readonly Input[], tick: number): number {
  return inputs.findLastIndex((input) => input[0] < tick) + 1;
}
