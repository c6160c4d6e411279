import { type Among, type Board, BOARD_PAGE_ROWS } from "../../../shared/api/responses.ts";
import type { GameDay } from "../store/days.ts";
import { type Parameter, type Queries, queryValue } from "../store/store.ts";
import { boardOrder, type Listed, MAX_SCORE, type PackedRow, readLeader, unpackRow } from "./leaders.ts";

const NEIGHBOURS_EACH_SIDE = 2;

export interface BoardQuery extends GameDay {
  /** The default is everyone. */
  among?: Among;
}

/** Where a page lies in a board's order: after a position, from it on, or before it. */
export interface PageStart {
  side: "after" | "from" | "before";
  score: number;
  settledMs: number;
  runId: string;
}

type Comparison = "<" | "<=" | ">" | ">=";

/** For each side: how a page's rows compare with its start, and how all the others do. */
const SIDES = { after: [">", "<="], from: [">=", "<"], before: ["<", ">="] } as const;

const TOP: PageStart = {
  side: "from",
  score: MAX_SCORE,
  settledMs: 0,
  runId: "00000000-0000-0000-0000-000000000000",
};

// In each statement here, $1 is the game, $2 the day, and $3 whether the board is the regulars'.

/** The rows nearest to a position on one side of it, nearest first. They are one range of an index. */
function rowsFrom({ among }: BoardQuery, comparison: Comparison, position: string, limit: number): string {
  const order = boardOrder("run").map((column) => comparison.startsWith("<") ? `${column} desc` : column);
  return `select ghostlap.board_row(run, $3) as row from ghostlap.counted_runs run
    where game = $1 and day = $2 and ${among === "regulars" ? "regular" : "true"}
      and (${boardOrder("run")}) ${comparison} (${position})
    order by ${order} limit ${limit}`;
}

/** The run of the player $4, if it counts. */
const OWN = `(
  select * from ghostlap.counted_runs
  where id = (select id from ghostlap.runs where player_id = $4 and game = $1 and day = $2 and try = 1)
) own`;

const OWN_ROW = `select ghostlap.board_row(own, $3) as row,
    ghostlap.count_runs($1, $2, $3) + 1 - ghostlap.rank_of($1, $2, score - 1, $3) as beaten
  from ${OWN}`;

export function countRuns(store: Queries, { game, day, among }: BoardQuery): Promise<number> {
  return queryValue(store, "select ghostlap.count_runs($1, $2, $3) as value", [game, day, among === "regulars"]);
}

type Turn = "next" | "previous" | "aroundMe";

/** With a `start`, `top` is that page's rows. */
export async function readBoard(
  store: Queries,
  query: BoardQuery,
  playerId: string | null,
  start = TOP,
): Promise<Omit<Board, Turn> & Record<Turn, PageStart | undefined>> {
  const isRegulars = query.among === "regulars";
  async function read(sql: string, ...more: Parameter[]) {
    const rows = await store.query<{ row: PackedRow; beaten?: number }>(sql, [
      query.game,
      query.day,
      isRegulars,
      ...more,
    ]);
    return rows.map(({ row, beaten }) => ({ ...unpackRow(row), beaten }));
  }
  const fromStart = (comparison: Comparison, limit: number) =>
    read(
      rowsFrom(query, comparison, "-$4::bigint, $5::bigint, $6::uuid", limit),
      start.score,
      start.settledMs,
      start.runId,
    );
  const fromOwn = (comparison: Comparison) => {
    const rows = rowsFrom(query, comparison, boardOrder("own").join(), NEIGHBOURS_EACH_SIDE);
    return playerId ? read(`select near.* from ${OWN}, lateral (${rows}) near`, playerId) : [];
  };

  const [onward, back] = SIDES[start.side];
  const [players, leader, ahead, behind, [own], above, below] = await Promise.all([
    countRuns(store, query),
    readLeader(store, query, isRegulars),
    fromStart(onward, BOARD_PAGE_ROWS + 1),
    start === TOP ? [] : fromStart(back, 1),
    playerId ? read(OWN_ROW, playerId) : [],
    fromOwn("<"),
    fromOwn(">"),
  ]);

  const page = ahead.slice(0, BOARD_PAGE_ROWS);
  const hasMore = [behind.length > 0, ahead.length > BOARD_PAGE_ROWS];
  if (start.side === "before") [page, hasMore].forEach((list) => list.reverse());
  const me = own && (own.row.regular || !isRegulars) ? own : undefined;
  const neighbours = me ? [...above.toReversed(), me, ...below] : [];
  const startAt = (side: PageStart["side"], listed?: Listed) =>
    listed && { side, score: listed.row.score, settledMs: listed.settledMs, runId: listed.row.runId };
  return {
    players,
    top: page.map(({ row }) => row),
    leader: leader?.row ?? null,
    me: me?.row ?? null,
    neighbours: neighbours.map(({ row }) => row),
    beaten: me?.beaten ?? null,
    wouldRank: own && !me ? own.row.rank : null,
    previous: hasMore[0] ? startAt("before", page.at(0)) : undefined,
    next: hasMore[1] ? startAt("after", page.at(-1)) : undefined,
    aroundMe: startAt("from", neighbours.at(0)),
  };
}

/** What home says of a day. */
export async function readHeadline(store: Queries, about: GameDay) {
  const [players, leader] = await Promise.all([countRuns(store, about), readLeader(store, about)]);
  return { players, leader: leader?.row ?? null };
}
