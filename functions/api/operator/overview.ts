// A day's figures. Runs that count come from the tallies, and the rest from partial indexes, so none reads a whole day.
import type { Overview } from "../../../shared/api/operator-responses.ts";
import { readScores } from "../ranking/field.ts";
import { MAX_SCORE, waitingNewcomers } from "../ranking/leaders.ts";
import { findDay, type GameDay } from "../store/days.ts";
import { type Queries, queryValue } from "../store/store.ts";

const EARLIER_DAYS = 7;

const QUEUE = `select (select count(*) from ghostlap.runs where game = $1 and day = $2 and urgency > 0)
  + (select count(*) from ${waitingNewcomers("$1", "$2")} newcomer) as value`;

const COUNTS = `select ghostlap.count_runs($1, $2) as certified, count(*) filter (where status = 'playing') as playing,
    count(*) filter (where status = 'held') as held, count(*) filter (where status = 'void') as void
  from ghostlap.runs where game = $1 and day = $2 and status in ('playing', 'held', 'void')`;

const WAITING =
  `select count(*) filter (where open_appeal) as appealed, count(*) filter (where open_reports > 0) as reported
  from ghostlap.runs where open_appeal or open_reports > 0`;

const LEAGUES = "select count(distinct league_id) as value from ghostlap.league_reports where answered_by is null";

const REFUSALS = "select cause, count from ghostlap.refusals where game = $1 and day = $2 order by count desc, cause";

type Figures = Pick<Overview, "counts" | "guarded" | "waiting" | "reportedLeagues" | "earlier" | "scores" | "refusals">;

export async function readDayFigures(store: Queries, { game, day }: GameDay): Promise<Figures> {
  const days = Array.from({ length: EARLIER_DAYS + 1 }, (_, back) => day - back);
  const [[counts], [waiting], reportedLeagues, refusals, scores, opened, [{ queue }, ...earlier]] = await Promise.all([
    store.query<Omit<Figures["counts"], "queue">>(COUNTS, [game, day]),
    store.query<Figures["waiting"]>(WAITING),
    queryValue<number>(store, LEAGUES, []),
    store.query<Figures["refusals"][number]>(REFUSALS, [game, day]),
    readScores(store, { game, day }, MAX_SCORE),
    findDay(store, game, day),
    Promise.all(days.map(async (day) => ({ day, queue: await queryValue<number>(store, QUEUE, [game, day]) }))),
  ]);
  return {
    counts: { ...counts, queue },
    guarded: opened?.guarded ?? false,
    waiting,
    reportedLeagues,
    earlier: earlier.filter(({ queue }) => queue > 0),
    scores: scores.map(([score, runs]) => [score, runs]),
    refusals,
  };
}
