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
  const firstNew = run.ticks.findIndex((tick) => tick >= (newFromTick ?? 0));
  if (firstNew < 0) return;
  // Inputs that are arriving now come after all that is stored. Afterwards, only their times can show the order.
  const match = findMatch(run, other, settings, anyShift, firstNew, (start, otherStart) => {
    const laterByMs = run.arrivedMs[start] - other.arrivedMs[otherStart];
    return newFromTick === undefined ? laterByMs >= 0 : start >= firstNew || laterByMs > 0;
  });
  if (!match || firstNew === 0) return match;

  // A copy can overtake its original. The run that had sent a whole stretch of theirs first is still the original.
  const followed = findMatch(other, run, settings, anyShift, 0, (otherStart, start, length) => {
    const last = start + length - 1;
    return last < firstNew && run.arrivedMs[last] <= other.arrivedMs[otherStart + length - 1];
  });
  return followed && (followed.isCopy || !match.isCopy) ? undefined : match;
}

/** Whether `length` inputs from these two places reached the server in the order that is looked for. */
type Order = (start: number, otherStart: number, length: number) => boolean;

/** Looks only at stretches that reach the input at `firstNew`. */
function findMatch(
  run: Trace,
  other: Trace,
  settings: CopyMatch,
  anyShift: boolean,
  firstNew: number,
  isInOrder: Order,
): Match | undefined {
  /** `length` inputs in a row with the same actions, whose offsets from the other run's differ by at most `spread`. */
  function findStretch(length: number, spread: number, maxShift: number) {
    const lastStart = run.ticks.length - length, lastOtherStart = other.ticks.length - length;
    let firstInReach = 0;
    for (let start = Math.max(0, firstNew - length + 1); start <= lastStart; start++) {
      const tick = run.ticks[start];
      while (firstInReach <= lastOtherStart && other.ticks[firstInReach] < tick - maxShift) firstInReach++;
      for (let at = firstInReach; at <= lastOtherStart && other.ticks[at] <= tick + maxShift; at++) {
        const inputs = matchLength(run, start, other, at, spread);
        if (inputs >= length && isInOrder(start, at, length)) {
          return { inputs, fromTick: tick, arrivedMs: other.arrivedMs[at] };
        }
      }
    }
  }

  const nearShift = MAX_SHIFT_SECONDS * run.ticksPerSecond;
  const exact = findStretch(settings.exactInputs, 0, anyShift ? Infinity : nearShift);
  if (exact) return { kind: "exact", isCopy: true, ...exact };
  const near = findStretch(settings.nearInputs, 2 * settings.nearTicks, nearShift);
  return near && { kind: "near", isCopy: settings.nearIsCopy, ...near };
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
