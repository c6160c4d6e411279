// How much of a run's time is excused, and so how much of its play counts.
import { dayCloseMs } from "../../../utc-days.ts";
import { TICKS_PER_SECOND } from "./game.ts";
import { type Arrival, type Run, ticksOf } from "./runs.ts";

export const MAX_PAUSE_MS = 120_000;
const LEFT_AFTER_MS = MAX_PAUSE_MS + 20_000;
const SILENCE_MS = 30_000;
const MOST_SILENCES = 2;
const GRACE_TICKS = 50 * TICKS_PER_SECOND;

export interface Span {
  fromMs: number;
  toMs: number;
}

const playMs = (ticks: number) => ticks * 1000 / TICKS_PER_SECOND;
const overlapMs = (a: Span, b: Span) => Math.max(0, Math.min(a.toMs, b.toMs) - Math.max(a.fromMs, b.fromMs));

/** The same times, in spans that do not overlap. */
function merged(overlapping: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const { fromMs, toMs } of overlapping.toSorted((a, b) => a.fromMs - b.fromMs)) {
    const last = spans.at(-1);
    if (last && fromMs <= last.toMs) last.toMs = Math.max(last.toMs, toMs);
    else spans.push({ fromMs, toMs });
  }
  return spans;
}

function isOwedReopening({ pausedMs, excusedMs }: { pausedMs: number; excusedMs: number }): boolean {
  return pausedMs <= MAX_PAUSE_MS && excusedMs > SILENCE_MS;
}

/** For each arrival, the time so far that was neither played nor excused, and how much of that is declared pause. */
function lostTime(run: Run, arrivals: readonly Arrival[], outages: readonly Span[]) {
  const gaps = arrivals.map((arrival, index) => {
    const before = arrivals[index - 1] ?? { ticks: 0, atMs: run.startedMs };
    const unplayedMs = arrival.atMs - before.atMs - playMs(arrival.ticks - before.ticks);
    return { fromMs: before.atMs, toMs: arrival.atMs, unplayedMs, isWait: before.reopened, away: [] as Span[] };
  });
  for (const outage of outages) {
    const holdsIt = (gap: Span) => gap.fromMs <= Math.max(outage.fromMs, run.startedMs) && outage.toMs <= gap.toMs;
    const silences = gaps.filter((gap) => !gap.isWait && overlapMs(gap, outage) > 0)
      .filter((gap) => holdsIt(gap) || gap.toMs - gap.fromMs > SILENCE_MS);
    const silentMs = silences.reduce((sum, gap) => sum + overlapMs(gap, outage), 0);
    for (const gap of silences) {
      if (silences.length <= MOST_SILENCES || overlapMs(gap, outage) > silentMs / 2) gap.away.push(outage);
    }
  }

  let excusedMs = 0;
  let pausedMs = 0;
  return arrivals.map((arrival, index) => {
    const gap = gaps[index];
    const awayMs = merged(gap.away).reduce((sum, span) => sum + overlapMs(gap, span), 0);
    // A run that an outage had ended could send nothing until it was reopened.
    const hadToWait = gap.isWait && isOwedReopening({ pausedMs, excusedMs });
    excusedMs += Math.max(0, hadToWait ? gap.unplayedMs : Math.min(gap.unplayedMs, awayMs));
    const lostMs = arrival.atMs - run.startedMs - playMs(arrival.ticks) - excusedMs;
    // A client may or may not have declared an outage as pause.
    pausedMs = Math.max(pausedMs, arrival.pausedMs - excusedMs, Math.min(arrival.pausedMs, lostMs));
    return { ...arrival, lostMs, pausedMs, excusedMs };
  });
}

export function countedTicks(run: Run, outages: readonly Span[]): number {
  if (run.tailAccepted) return ticksOf(run);
  const inTime = lostTime(run, run.arrivals, outages).filter(({ atMs }) => atMs < dayCloseMs(run.day));
  const onPace = inTime.findLast(({ ticks, lostMs, pausedMs }) =>
    lostMs - Math.min(pausedMs, MAX_PAUSE_MS) <= 3000 + 0.03 * playMs(ticks)
  );
  return Math.min(inTime.at(-1)?.ticks ?? 0, (onPace?.ticks ?? 0) + GRACE_TICKS);
}

export function isOutOfPause(run: Run, outages: readonly Span[]): boolean {
  return lostTime(run, run.arrivals, outages).at(-1)!.pausedMs > MAX_PAUSE_MS;
}

/** Of a run that ended as `pause`. */
export function wasEndedByOutage(run: Run, outages: readonly Span[]): boolean {
  return isOwedReopening(lostTime(run, run.arrivals, outages).at(-1)!);
}

export function isLeft(run: Run, outages: readonly Span[], nowMs: number): boolean {
  const untilNow = [...run.arrivals, { ticks: ticksOf(run), atMs: nowMs, pausedMs: 0 }];
  return lostTime(run, untilNow, outages).at(-1)!.lostMs > LEFT_AFTER_MS;
}
