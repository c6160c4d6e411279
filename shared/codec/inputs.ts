// Each input is its action, then its gap in ticks from the input before. A gap that reaches the end tick ends the list.
// The wait for the first input says nothing about the hand, so it is not learnt from.
import type { Input } from "../engine/replay.ts";
import { ActionModel } from "./action-model.ts";
import type { Reader } from "./base62.ts";
import { GapModel } from "./gap-model.ts";
import { RangeDecoder, RangeEncoder } from "./range-coder.ts";

export function writeInputs(inputs: readonly Input[], ticks: number, actionCount: number): string {
  const encoder = new RangeEncoder(), actions = new ActionModel(actionCount), gaps = gapModels(actionCount);
  let previous = -1;
  for (const [tick, action] of [...inputs, [ticks, 1]]) {
    encoder.write(actions, actionCount, action);
    actions.learn(action);
    encoder.write(gaps[action - 1], ticks - previous, tick - previous);
    if (previous >= 0) gaps[action - 1].learn(tick - previous);
    previous = tick;
  }
  return encoder.finish();
}

/** Any text reads as well-formed inputs, in time that grows with `ticks` alone. */
export function readInputs(reader: Reader, ticks: number, actionCount: number): Input[] {
  const decoder = new RangeDecoder(reader), actions = new ActionModel(actionCount), gaps = gapModels(actionCount);
  const inputs: Input[] = [];
  for (let tick = -1;;) {
    const action = decoder.read(actions, actionCount);
    actions.learn(action);
    const gap = decoder.read(gaps[action - 1], ticks - tick);
    tick += gap;
    if (tick === ticks) return inputs;
    if (inputs.length > 0) gaps[action - 1].learn(gap);
    inputs.push([tick, action]);
  }
}

/** One for each action, as a held button and a tapped one keep different time. */
function gapModels(actionCount: number): GapModel[] {
  return Array.from({ length: actionCount }, () => new GapModel());
}
