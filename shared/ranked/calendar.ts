import { hashText, mixHash } from "../engine/hash.ts";

export const DAY_MS = 86_400_000;
/** Day 1 starts at 2026-10-16T00:00:00Z. */
const DAY_ONE_MS = 1_792_108_800_000;
/** Time for a run that started just before midnight to be played and sent. */
const CLOSING_DELAY_MS = 15 * 60_000;

export function dayAt(timeMs: number): number {
  return Math.floor((timeMs - DAY_ONE_MS) / DAY_MS) + 1;
}

export function dayStartMs(day: number): number {
  return DAY_ONE_MS + (day - 1) * DAY_MS;
}

/** Midnight: the day takes no new runs from here. */
export function dayEndMs(day: number): number {
  return dayStartMs(day + 1);
}

/** From here the day's runs are final, and its seed and inputs are public. */
export function dayCloseMs(day: number): number {
  return dayEndMs(day) + CLOSING_DELAY_MS;
}

export function lastClosedDay(nowMs: number): number {
  return dayAt(nowMs - CLOSING_DELAY_MS) - 1;
}

export function isClosed(day: number, nowMs: number): boolean {
  return day <= lastClosedDay(nowMs);
}

/** The Warm-up's seed, which anyone can work out. The Daily's is random and secret. */
export function warmUpSeed(gameId: string, day: number): number {
  return mixHash(mixHash(hashText(gameId), day), 0);
}
