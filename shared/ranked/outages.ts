// Time when the server itself was away is neither lag nor pause.
import { type Evidence, lastStamp, type Span, type Stamp, START_STAMP } from "./evidence.ts";
import { playMs } from "./pace.ts";
import { SILENCE_MS } from "./thresholds.ts";

/** After an outage that spans a day's close, how long the runs that it held up have to arrive. */
const AFTER_OUTAGE_MS = 30_000;
/** A silence may be the player's own pause. Many of a like length are chunks that kept arriving, however slowly. */
const MOST_SILENCES = 2;

export type Timeline = Required<Pick<Evidence, "away" | "closesMs">>;

type Timing = Pick<Evidence, "game" | "thresholds" | "stamps" | "away" | "closesMs" | "reopened">;

/** The close of a run's day and the outages, which are in milliseconds since 1970, as times since the run's start. */
export function timelineOf(closeMs: number, startedMs: number, outages: readonly Span[]): Timeline {
  const away = outages.filter(([fromMs, toMs]) => fromMs < closeMs && toMs > startedMs)
    .map(([fromMs, toMs]): Span => [Math.max(0, fromMs - startedMs), toMs - startedMs]);
  return { away, closesMs: closeMs - startedMs };
}

/** The parts of an outage in which a run was silent. */
function silencesIn([fromMs, toMs]: Span, { stamps, reopened, thresholds: { silenceMs } }: Timing): Span[] {
  if (silenceMs === undefined) return [[fromMs, toMs]];
  const silences = stamps.flatMap(([, endMs], index): Span[] => {
    const [, startMs] = stamps[index - 1] ?? START_STAMP;
    const isSilence = endMs - startMs > silenceMs || (startMs <= fromMs && toMs <= endMs);
    if (!isSilence || startMs >= toMs || endMs <= fromMs || reopened?.includes(index - 1)) return [];
    return [[Math.max(startMs, fromMs), Math.min(endMs, toMs)]];
  });
  const allMs = overlapMs(silences, fromMs, toMs);
  return silences.filter(([startMs, endMs]) => silences.length <= MOST_SILENCES || 2 * (endMs - startMs) > allMs);
}

/** When a run was cut off from the server, in order and apart. */
function cutOffSpans(timing: Timing): Span[] {
  const spans = (timing.away ?? []).flatMap((outage) => silencesIn(outage, timing)).sort((a, b) => a[0] - b[0]);
  const merged: [number, number][] = [];
  for (const [fromMs, toMs] of spans) {
    const last = merged.at(-1);
    if (last && fromMs <= last[1]) last[1] = Math.max(last[1], toMs);
    else merged.push([fromMs, toMs]);
  }
  return merged;
}

function overlapMs(spans: readonly Span[], fromMs: number, toMs: number): number {
  return spans.reduce((sum, [from, to]) => sum + Math.max(0, Math.min(to, toMs) - Math.max(from, fromMs)), 0);
}

/**
 * The stamps as they would be had the server never been away. Between two chunks, only as much of an outage is taken
 * out as was not played through, so none of it is left over to pay for slow motion later.
 */
export function withoutAwayTime(timing: Timing): readonly Stamp[] {
  const { game, stamps, reopened, thresholds: { maxPausedMs } } = timing;
  const cutOff = cutOffSpans(timing);
  if (cutOff.length === 0) return stamps;
  let excusedMs = 0;
  let pausedMs = 0;
  return stamps.map(([ticks, elapsedMs, declaredMs], index): Stamp => {
    const [lastTicks, lastElapsedMs, lastDeclaredMs] = stamps[index - 1] ?? START_STAMP;
    const unplayedMs = Math.ceil(elapsedMs - lastElapsedMs - playMs(game, ticks - lastTicks));
    // The run could not go on until it was reopened.
    const wasEnded = reopened?.includes(index - 1) && lastDeclaredMs > maxPausedMs &&
      deservesReopening(timing, pausedMs, excusedMs);
    const awayMs = wasEnded ? Infinity : overlapMs(cutOff, lastElapsedMs, elapsedMs);
    excusedMs += Math.max(0, Math.min(unplayedMs, awayMs));
    // A client may have declared the outage as pause, or not. Either way the pause that is left is real.
    const idleMs = Math.floor(elapsedMs - excusedMs - playMs(game, ticks));
    pausedMs = Math.max(pausedMs, declaredMs - excusedMs, Math.min(declaredMs, idleMs));
    return [ticks, elapsedMs - excusedMs, pausedMs];
  });
}

/** Reopening gives a player any time to practise, so an outage must have cost the run more than a moment. */
function deservesReopening({ thresholds }: Timing, pausedMs: number, excusedMs: number): boolean {
  return pausedMs <= thresholds.maxPausedMs && excusedMs > (thresholds.silenceMs ?? SILENCE_MS);
}

/** Of a run that ended as "pause". */
export function wasEndedByOutage(timing: Timing): boolean {
  const [, elapsedMs, pausedMs] = lastStamp({ stamps: withoutAwayTime(timing) });
  return deservesReopening(timing, pausedMs, lastStamp(timing)[1] - elapsedMs);
}

export function isOutOfPause(timing: Timing): boolean {
  return lastStamp({ stamps: withoutAwayTime(timing) })[2] > timing.thresholds.maxPausedMs;
}

/** How much of a run's time has been excused, `elapsedMs` after its start and with no more play than is stamped. */
export function excusedMsAt(timing: Timing, elapsedMs: number): number {
  const [ticks, , pausedMs] = lastStamp(timing);
  return elapsedMs -
    withoutAwayTime({ ...timing, stamps: [...timing.stamps, [ticks, elapsedMs, pausedMs]] }).at(-1)![1];
}

/** From when, in time since the start, a chunk is too late: the course and the ghosts are there for anyone to take. */
export function tooLateFromMs(timing: Timing): number {
  const { closesMs = Infinity } = timing;
  const outage = cutOffSpans(timing).find(([from, to]) => from <= closesMs && closesMs <= to);
  return outage ? outage[1] + AFTER_OUTAGE_MS + 1 : closesMs;
}
