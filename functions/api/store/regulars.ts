// Who is a regular and which days are guarded, as SQL. The arguments are SQL too.
import { REGULAR, REGULARS_TO_GUARD } from "../../../shared/ranked/regulars.ts";

const scoringDaysBefore = (playerId: string, day: string) =>
  `ghostlap.scoring_days(${playerId}, ${day}::integer - ${REGULAR.ofLastDays}, ${day}::integer - 1)`;

export function isRegularSql(playerId: string, day: string): string {
  return `${scoringDaysBefore(playerId, day)} >= ${REGULAR.days}`;
}

/** How many more days with a score would make the player a regular on the day after. */
export function daysToRegularSql(playerId: string, day: string): string {
  return `greatest(0, ${REGULAR.days} - ${scoringDaysBefore(playerId, `(${day} + 1)`)})`;
}

/** Whether a day that opened now would be guarded. */
export function opensGuardedSql(game: string, day: string): string {
  return `ghostlap.count_runs(${game}, ${day}::integer - 1, true) >= ${REGULARS_TO_GUARD}`;
}
