export const DAY_MS = 86_400_000;
/** Day 1 is 2026-10-16, in every time zone. This is its start in UTC. */
const DAY_ONE_MS = 1_792_108_800_000;
/** Time for a run that started just before midnight to be played and sent. */
const CLOSING_DELAY_MS = 15 * 60_000;

/**
 * When a site's days start. From each of these days on, they start that many minutes before midnight UTC. Before the
 * first they start at midnight UTC, so a site that has always kept UTC has none.
 */
export type Midnights = readonly (readonly [day: number, minutesAhead: number])[];

/** An instant, and where it falls among a site's days. */
export interface Moment {
  /** Since 1970. */
  ms: number;
  today: number;
  lastClosedDay: number;
}

export type Calendar = ReturnType<typeof calendarOf>;

/** It asks for the midnights each time, so it follows them as more become known. */
export function calendarOf(midnights: () => Midnights) {
  function dayStartMs(day: number): number {
    let minutesAhead = 0;
    for (const [from, minutes] of midnights()) if (from <= day) minutesAhead = minutes;
    return dateMsOf(day) - minutesAhead * 60_000;
  }

  function dayAt(timeMs: number): number {
    let day = dayOfDate(timeMs) + 1;
    while (dayStartMs(day) > timeMs) day--;
    return day;
  }

  return {
    dayAt,
    dayStartMs,
    /** Midnight: the day takes no new runs from here. */
    dayEndMs: (day: number) => dayStartMs(day + 1),
    /** From here the day's runs are final, and its seed and inputs are public. */
    dayCloseMs: (day: number) => dayStartMs(day + 1) + CLOSING_DELAY_MS,
    at: (ms: number): Moment => ({ ms, today: dayAt(ms), lastClosedDay: dayAt(ms - CLOSING_DELAY_MS) - 1 }),
  };
}

export function isClosed(day: number, now: Moment): boolean {
  return day <= now.lastClosedDay;
}

/** A day's date, as the instant at which that date starts in UTC. It is the same on every site, as is its weekday. */
export function dateMsOf(day: number): number {
  return DAY_ONE_MS + (day - 1) * DAY_MS;
}

export function dayOfDate(dateMs: number): number {
  return Math.floor((dateMs - DAY_ONE_MS) / DAY_MS) + 1;
}

export function isoTime(timeMs: number): string {
  return new Date(timeMs).toISOString();
}

/** A day's date, as in "2027-01-04". */
export function isoDate(day: number): string {
  return isoTime(dateMsOf(day)).slice(0, 10);
}
