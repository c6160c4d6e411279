// A league's points. All of it follows from the scores that count: certified runs that entered the league.
import { rankAmong } from "../engine/scoring.ts";

export const WEEK_DAYS = 7;
/** A member's best days of a week, which alone count. */
export const COUNTED_DAYS = 5;
/** Day 1 was a Friday, in every time zone. */
const A_MONDAY = 4;

export interface Score {
  /** The player. */
  id: string;
  day: number;
  score: number;
}

export interface WeekStanding {
  id: string;
  rank: number;
  points: number;
  /** Monday's points to Sunday's, with null where there is no run that counts. */
  days: (number | null)[];
  /** The indexes in `days` whose points are not among the best five. */
  dropped: number[];
}

/** The days on which two members both have a score. */
export interface HeadToHead {
  won: number;
  lost: number;
  tied: number;
}

export function mondayOf(day: number): number {
  return A_MONDAY + Math.floor((day - A_MONDAY) / WEEK_DAYS) * WEEK_DAYS;
}

/** Best first. Equals keep their order. */
function ranked<Entry extends { score: number }>(field: readonly Entry[]) {
  return field.toSorted((a, b) => b.score - a.score).map((entry) => ({
    ...entry,
    rank: rankAmong(field, entry.score),
  }));
}

/**
 * One day's scores, best first. Points follow from place alone, so members who score less never change them. A week
 * that began by the day `oldPointsUntil` keeps the points of release 0.2.0: 1, and 1 more for each lower score.
 */
export function dayStandings<Entry extends Score>(scores: readonly Entry[], oldPointsUntil?: number | null) {
  return ranked(scores).map((row) => {
    const { day, score, rank } = row;
    if (mondayOf(day) > (oldPointsUntil ?? -Infinity)) {
      return { ...row, points: score > 0 ? Math.round(100 / Math.sqrt(rank)) : 0 };
    }
    return { ...row, points: 1 + scores.filter((other) => other.score < score).length };
  });
}

/** Everyone with a score in the week from `monday`, best first. `scores` may hold other weeks too. */
export function weekStandings(
  scores: readonly Score[],
  monday: number,
  oldPointsUntil?: number | null,
): WeekStanding[] {
  const pointsOf = new Map<string, (number | null)[]>();
  const ofWeek = scores.filter(({ day }) => day >= monday && day < monday + WEEK_DAYS);
  for (let weekday = 0; weekday < WEEK_DAYS; weekday++) {
    for (const { id, points } of dayStandings(ofWeek.filter(({ day }) => day === monday + weekday), oldPointsUntil)) {
      if (!pointsOf.has(id)) pointsOf.set(id, Array(WEEK_DAYS).fill(null));
      pointsOf.get(id)![weekday] = points;
    }
  }
  const totals = Array.from(pointsOf, ([id, days]) => {
    const best = [...days.keys()].filter((weekday) => days[weekday] !== null).sort((a, b) => days[b]! - days[a]!);
    const points = best.slice(0, COUNTED_DAYS).reduce((sum, weekday) => sum + days[weekday]!, 0);
    return { id, score: points, days, dropped: best.slice(COUNTED_DAYS).sort() };
  });
  return ranked(totals).map(({ score: points, ...row }) => ({ ...row, points }));
}

/** One player's record against each other who has had a score on one of the same days. */
export function recordsOf(playerId: string, scores: readonly Score[]): Map<string, HeadToHead> {
  const own = new Map(scores.filter(({ id }) => id === playerId).map(({ day, score }) => [day, score]));
  const records = new Map<string, HeadToHead>();
  for (const { id, day, score } of scores) {
    const mine = own.get(day);
    if (mine === undefined || id === playerId) continue;
    if (!records.has(id)) records.set(id, { won: 0, lost: 0, tied: 0 });
    records.get(id)![mine > score ? "won" : mine < score ? "lost" : "tied"]++;
  }
  return records;
}
