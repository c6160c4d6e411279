import * as v from "valibot";
import type { RunPage, RunRow } from "../../../shared/api/operator-responses.ts";
import { ApiError } from "../errors.ts";
import { type BoardQuery, readBoard } from "../store/board.ts";
import { LEADING_RUNS } from "../store/fair-play.ts";
import * as lists from "../store/run-lists.ts";
import { type Bind, findRunRow, readRunRows } from "../store/run-rows.ts";
import type { Queries } from "../store/store.ts";

const Small = v.pipe(v.number(), v.integer(), v.minValue(-1e9), v.maxValue(1e9));
const Id = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){4}[0-9a-f]{8}$/));
const Name = v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Cs}]*$/u));
const BoardKey = v.strictTuple([Small, v.pipe(v.number(), v.safeInteger()), Id]);
const NameKey = v.strictTuple([Name, Id, Small, Name]);
const QueueKey = v.strictTuple([Small, Small, Small, Small, Small, Id]);

/** Eight digits of an id are as many as lists print, and match about one run in four thousand million. */
const ID_START = /^[0-9a-f]{8}(-[0-9a-f-]{0,27})?$/i;
const FIRST_ID = "0".repeat(32);

export interface ListRequest extends lists.RunFilter {
  search: string;
  cursor?: string;
}

export async function listRuns(store: Queries, request: ListRequest, nowMs: number): Promise<RunPage> {
  const { game, day, status, search, cursor, limit } = request;
  // One row more than a page shows whether there is another.
  const filter = { ...request, limit: limit + 1 };
  const page = async (pick: (bind: Bind) => string): Promise<RunPage> => {
    const found = await readRunRows(store, nowMs, pick);
    const next = found.length > limit ? JSON.stringify(found[limit - 1].key) : null;
    return { runs: found.slice(0, limit).map(({ row }) => row), next };
  };

  if (ID_START.test(search)) {
    const range = ["0", "f"].map((digit) => search.replaceAll("-", "").slice(0, 32).padEnd(32, digit));
    return page((bind) => lists.pickById(filter, range, keyOf(BoardKey, cursor), bind));
  }
  if (search) return page((bind) => lists.pickByName(filter, search, keyOf(NameKey, cursor), bind));
  if (status === "appealed" || status === "reported") {
    return page((bind) => lists.pickPleaded(filter, keyOf(BoardKey, cursor), bind));
  }
  if (game === undefined || day === undefined) {
    throw new ApiError(400, "invalid", `The list "${status}" needs a game and a day, or a search.`);
  }
  const ofDay = { ...filter, game, day };
  if (status !== "queue") return page((bind) => lists.pickByStatus(ofDay, keyOf(BoardKey, cursor), bind));

  const after = keyOf(QueueKey, cursor);
  if (after) return page((bind) => lists.pickQueue(ofDay, after, bind));
  const { leader, lead, top } = await readLeaders(store, { game, day, nowMs });
  const queue = await page((bind) => lists.pickQueue(ofDay, [lead, top, -1, 0, 0, FIRST_ID], bind));
  return leader && awaitsOnlyAsLeader(leader) ? { ...queue, runs: [leader, ...queue.runs] } : queue;
}

/** The leader, their score, and the least score that is on the board's top. */
export async function readLeaders(store: Queries, query: BoardQuery) {
  const { top } = await readBoard(store, query, null, LEADING_RUNS);
  const leader = top[0] && await findRunRow(store, top[0].runId, query.nowMs);
  return { leader: leader ?? null, lead: top[0]?.score ?? 0, top: top[LEADING_RUNS - 1]?.score ?? 0 };
}

/** No score matters more than the leader's, so it heads the queue until it is ruled on, even with nothing against it. */
export function awaitsOnlyAsLeader(leader: RunRow): boolean {
  return leader.score > 0 && !leader.ruling && leader.urgency === 0;
}

function keyOf<Schema extends v.GenericSchema>(schema: Schema, cursor: string | undefined) {
  if (!cursor) return undefined;
  const key = v.safeParse(v.pipe(v.string(), v.parseJson(), schema as v.GenericSchema), cursor);
  if (key.success) return key.output as v.InferOutput<Schema>;
  throw new ApiError(400, "bad_cursor", "The cursor must be the `next` of the page before, with the same filters.");
}
