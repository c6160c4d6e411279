// Whether a run's timing repeats itself more exactly than a hand can.
import type { Input } from "../engine/replay.ts";
import { SIGNAL_THRESHOLDS } from "./thresholds.ts";

/** Each timing is compared with this many before it, as a game's pace changes over a run. */
const NEIGHBOURS = 32;

/** A number of ticks for each press: how far off the game's beat it was, or else the gap since the press before. */
export function timingsOf(acted: readonly Input[], offBeats: readonly number[]): readonly number[] {
  return offBeats.length > 0 ? offBeats : acted.slice(1).map(([tick], index) => tick - acted[index][0]);
}

/**
 * Of the pairs of neighbouring timings within two ticks of each other, the percentage that are equal. A hand spreads
 * over all five differences, which gives 20 to 35. It is undefined when there are too few pairs to say.
 */
export function repeatPercent(timings: readonly number[]): number | undefined {
  let close = 0, equal = 0;
  for (let later = 1; later < timings.length; later++) {
    for (let earlier = Math.max(0, later - NEIGHBOURS); earlier < later; earlier++) {
      const difference = Math.abs(timings[later] - timings[earlier]);
      if (difference <= 2) close++;
      if (difference === 0) equal++;
    }
  }
  return close >= SIGNAL_THRESHOLDS.machinePairs ? Math.round(100 * equal / close) : undefined;
}

export function isMachineLike(percent: number | undefined): percent is number {
  return percent !== undefined && percent >= SIGNAL_THRESHOLDS.machinePercent;
}
