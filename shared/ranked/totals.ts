// What a player's days add up to.
import type { Catalogue } from "../engine/catalogue.ts";
import { type Medal, medalOf, MEDALS } from "../engine/medals.ts";
import type { Moment } from "./calendar.ts";
import type { RecordRun, RecordTotals } from "./record.ts";
import { type DateAt, streaksOf } from "./streak.ts";

type Scored = Pick<RecordRun, "day" | "rules" | "status" | "score">;

export interface PlayedRun extends Scored {
  /** Null for a course that was played after its day, which is part of no streak. */
  startedMs: number | null;
}

/** Only a certified score earns one. */
export function medalOfRun(catalogue: Catalogue, gameId: string, run: Scored): Medal["id"] | null {
  const game = catalogue.find(gameId, run.rules);
  return game.ok && run.status === "certified" ? medalOf(game.value, run.day, run.score)?.id ?? null : null;
}

/** `runs` are oldest first. Of equal bests the first stands. */
export function totalsOf(
  catalogue: Catalogue,
  gameId: string,
  runs: readonly PlayedRun[],
  { now, dateAt }: { now: Moment; dateAt: DateAt },
): Omit<RecordTotals, "bestRank"> {
  const scores = runs.filter(({ status }) => status === "certified")
    .map((run) => ({ day: run.day, rules: run.rules, score: run.score, medal: medalOfRun(catalogue, gameId, run) }));
  const medals = MEDALS.map(({ id }) => [id, scores.filter(({ medal }) => medal === id).length]);
  const starts = runs.flatMap(({ day, startedMs }) => startedMs === null ? [] : { day, startedMs });
  return {
    daysPlayed: runs.length,
    best: scores.sort((a, b) => b.score - a.score).at(0) ?? null,
    ...streaksOf(starts.map((run) => ({ first: run, last: run })), now, dateAt),
    medals: Object.fromEntries(medals),
  };
}
