import type { Moment } from "./calendar.ts";
import type { TimeZone } from "./time-zone.ts";

export interface Played {
  day: number;
  startedMs: number;
}

export type DateAt = TimeZone["dateAt"];

/** Runs on each of the days from one to another. */
export interface Sequence {
  first: Played;
  last: Played;
}

/** A run follows another if it is on the next Daily, or on the player's next date. */
function follows(later: Played, earlier: Played, dateAt: DateAt): boolean {
  return later.day - earlier.day <= 1 || dateAt(later.startedMs) - dateAt(earlier.startedMs) <= 1;
}

/** `sequences` are oldest first. `streak` is the one that a run started now would belong to. */
export function streaksOf(sequences: readonly Sequence[], now: Moment, dateAt: DateAt) {
  let streak = 0;
  let longestStreak = 0;
  let latest: Played | undefined;
  for (const { first, last } of sequences) {
    streak = (latest && follows(first, latest, dateAt) ? streak : 0) + last.day - first.day + 1;
    longestStreak = Math.max(longestStreak, streak);
    latest = last;
  }
  const goesOn = latest && follows({ day: now.today, startedMs: now.ms }, latest, dateAt);
  return { streak: goesOn ? streak : 0, longestStreak };
}
