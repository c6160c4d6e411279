import type { CopyMatch } from "../engine/game.ts";
import type { Evidence } from "./evidence.ts";
import { gameOf, type Verdict } from "./judge.ts";

/** A run as the copy check sees it: each input that steered, and when it reached the server. */
export interface Trace {
  ticksPerSecond: number;
  ticks: number[];
  actions: number[];
  arrivedMs: number[];
}

/** A stretch of one run's inputs that follows a stretch of another's. */
export interface Match {
  kind: "exact" | "near";
  isCopy: boolean;
  /** How many inputs in a row, from this tick of the later run. */
  inputs: number;
  fromTick: number;
  /** When the earlier run's stretch began to reach the server. */
  arrivedMs: number;
}

export interface Search {
  /** Looks only for stretches that reach this tick, from which the run's inputs have only just arrived. */
  newFromTick?: number;
  /** Whether an exact match may lie anywhere in the other run, which costs more. The default is true. */
  anyShift?: boolean;
}

/** How far apart in play time two stretches may otherwise lie. */
const MAX_SHIFT_SECONDS = 1;

export function traceOf(evidence: Evidence, { acted }: Pick<Verdict, "acted">, startedMs: number): Trace {
  const { stamps } = evidence;
  let stamp = 0;
  return {
    ticksPerSecond: gameOf(evidence).ticksPerSecond,
    ticks: acted.map(([tick]) => tick),
    actions: acted.map(([, action]) => action),
    arrivedMs: acted.map(([tick]) => {
      while (stamp < stamps.length - 1 && stamps[stamp][0] <= tick) stamp++;
      return startedMs + stamps[stamp][1];
    }),
  };
}

/** The first stretch of `run` that follows inputs of `other` which reached the server before it. */
export function compareRuns(run: Trace, other: Trace, settings: CopyMatch, search: Search = {}): Match | undefined {
  const { newFromTick, anyShift = true } = search;
  const nearShift = MAX_SHIFT_SECONDS * run.ticksPerSecond;
  const exact = findStretch(run, other, settings.exactInputs, 0, anyShift ? Infinity : nearShift, newFromTick);
  if (exact) return { kind: "exact", isCopy: true, ...exact };
  const near = findStretch(run, other, settings.nearInputs, 2 * settings.nearTicks, nearShift, newFromTick);
  return near && { kind: "near", isCopy: settings.nearIsCopy, ...near };
}

/** `length` inputs in a row with the same actions, whose offsets from the other run's differ by at most `spread`. */
function findStretch(run: Trace, other: Trace, length: number, spread: number, maxShift: number, newFromTick?: number) {
  const firstNew = run.ticks.findIndex((tick) => tick >= (newFromTick ?? 0));
  if (firstNew < 0) return;
  const lastStart = run.ticks.length - length, lastOtherStart = other.ticks.length - length;
  let firstInReach = 0;
  for (let start = Math.max(0, firstNew - length + 1); start <= lastStart; start++) {
    const tick = run.ticks[start];
    while (firstInReach <= lastOtherStart && other.ticks[firstInReach] < tick - maxShift) firstInReach++;
    for (let at = firstInReach; at <= lastOtherStart && other.ticks[at] <= tick + maxShift; at++) {
      const inputs = matchLength(run, start, other, at, spread);
      if (inputs < length) continue;
      const laterByMs = run.arrivedMs[start] - other.arrivedMs[at];
      // Inputs that are arriving now come after all that is stored. Afterwards, only their times can show the order.
      const isLater = newFromTick === undefined ? laterByMs >= 0 : start >= firstNew || laterByMs > 0;
      if (isLater) return { inputs, fromTick: tick, arrivedMs: other.arrivedMs[at] };
    }
  }
}

function matchLength(run: Trace, start: number, other: Trace, otherStart: number, spread: number): number {
  const most = Math.min(run.ticks.length - start, other.ticks.length - otherStart);
  let least = run.ticks[start] - other.ticks[otherStart], greatest = least, length = 0;
  for (; length < most && run.actions[start + length] === other.actions[otherStart + length]; length++) {
    const offset = run.ticks[start + length] - other.ticks[otherStart + length];
    least = Math.min(least, offset);
    greatest = Math.max(greatest, offset);
    if (greatest - least > spread) break;
  }
  return length;
}
