import { RUNS_WITH_DAYS, STORED_COLUMNS, type StoredRun } from "./runs.ts";
import { listParameter, type Queries } from "./store.ts";

/** How many runs the board shows at its top. Each chunk is compared with all of them. */
export const LEADING_RUNS = 20;
/** And with this many of the best unfinished runs, which lead too if the day closes on them. */
const LEADING_UNFINISHED_RUNS = 5;

export interface RunAmongLeaders extends StoredRun {
  /** The ids of its day's leading runs, best first. */
  leaders: string[];
  /** The best of its day's unfinished runs, which may include itself. */
  contenders: { id: string; ticks: number }[];
}

/** A run and what it must be compared with, in one round trip. */
export async function findRunAmongLeaders(store: Queries, id: string): Promise<RunAmongLeaders | undefined> {
  const best = (columns: string, ended: boolean, limit: number) =>
    `array_to_json(array(
       select ${columns} from ghostlap.runs where game = run.game and day = run.day and standing = 'certified' and ended = ${ended}
       order by -score, settled_ms, id limit ${limit}))`;
  const sql = `select ${STORED_COLUMNS}, ${best("id", true, LEADING_RUNS)} as leaders,
      ${best("json_build_object('id', id, 'ticks', ticks)", false, LEADING_UNFINISHED_RUNS)} as contenders
    from ${RUNS_WITH_DAYS} where run.id = $1`;
  return (await store.query<RunAmongLeaders>(sql, [id]))[0];
}

export function findPrintOwners(store: Queries, day: number, prints: readonly number[]) {
  const sql = `select print, run_id as "runId" from ghostlap.prints where day = $1 and print = any($2::text::bigint[])`;
  return store.query<{ print: number; runId: string }>(sql, [day, listParameter(prints)]);
}

/** `network` is a keyed hash. */
export async function noteScout(store: Queries, game: string, day: number, network: string, nowMs: number) {
  await store.query(
    `insert into ghostlap.scouts (day, game, network, at_ms) values ($1, $2, $3, $4)
     on conflict (day, game, network) do update set at_ms = $4`,
    [day, game, network, nowMs],
  );
}
