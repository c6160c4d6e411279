import { RUNS_WITH_DAYS, STORED_COLUMNS, type StoredRun } from "./runs.ts";
import { listParameter, type Queries } from "./store.ts";

/** How many runs the board shows at its top. Each chunk is compared with all of them. */
export const LEADING_RUNS = 20;

export interface RunAmongLeaders extends StoredRun {
  /** The ids of its day's leading runs, best first. */
  leaders: string[];
}

/** A run and what it must be compared with, in one round trip. */
export async function findRunAmongLeaders(store: Queries, id: string): Promise<RunAmongLeaders | undefined> {
  const sql = `select ${STORED_COLUMNS}, array_to_json(array(
      select id from ghostlap.runs where game = run.game and day = run.day and standing = 'certified' and ended
      order by -score, settled_ms, id limit ${LEADING_RUNS}
    )) as leaders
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
