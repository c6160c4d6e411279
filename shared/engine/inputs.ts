import type { Input } from "./replay.ts";

/** The inputs of ticks `from` to `to - 1`. */
export function inputsBetween(inputs: readonly Input[], from: number, to: number): Input[] {
  return inputs.filter(([tick]) => tick >= from && tick < to);
}

export function sameInputs(a: readonly Input[], b: readonly Input[]): boolean {
  return a.length === b.length && a.every(([tick, action], index) => tick === b[index][0] && action === b[index][1]);
}
