import type { Board, BoardRow } from "../../../shared/api/responses.ts";
import { isClosed } from "../../../shared/ranked/calendar.ts";
import type { Queries } from "./store.ts";

const NEIGHBOURS_EACH_SIDE = 2;

export interface BoardQuery {
  game: string;
  day: number;
  nowMs: number;
}

/** What the board is ordered by, as the index runs_board has it. */
const place = (run: string) => [`-${run}.score`, `${run}.settled_ms`, `${run}.id`];

/** Which values of `ended` rank: unfinished runs join the board when the day closes. */
const RANKING = "unnest(case when $3 then '{t,f}' else '{t}' end::boolean[]) as ranking (ended)";

/** The first `limit` ranking runs of game $1 and day $2 that meet `condition`, from the top or from the bottom. */
function slice(condition: string, direction: "asc" | "desc", limit: string | number): string {
  const order = `order by ${place("run").map((column) => `${column} ${direction}`).join(", ")} limit ${limit}`;
  return `(select run.* from ${RANKING}, lateral (
    select id, player_id, score, settled_ms from ghostlap.runs run
    where game = $1 and day = $2 and standing = 'certified' and run.ended = ranking.ended and ${condition} ${order}
  ) run ${order})`;
}

// `offset 0` keeps a subquery whole, so that it is one look-up by key whatever the statistics say.
const BOARD = `
  with mine as (
    select id, player_id, score, settled_ms
    from (select * from ghostlap.runs where player_id = $4 and game = $1 and day = $2 offset 0) own
    where standing = 'certified' and (ended or $3)
  ), listed as (
    select 'top' as part, * from ${slice("true", "asc", "$5")} top
    union all select 'me', * from mine
    union all select 'near', near.* from mine, lateral (
      ${slice(`(${place("run")}) < (${place("mine")})`, "desc", NEIGHBOURS_EACH_SIDE)}
      union all ${slice(`(${place("run")}) > (${place("mine")})`, "asc", NEIGHBOURS_EACH_SIDE)}
    ) near
  )
  select
    (select coalesce(json_agg(json_build_object(
       'part', part, 'runId', listed.id, 'name', name, 'score', score, 'colour', colour
     ) order by ${place("listed")}), '[]')
     from listed, lateral (select name, colour from ghostlap.players where id = player_id offset 0) player) as rows,
    (select coalesce(string_agg(score || ' ' || runs, ' '), '')
     from ghostlap.tallies where game = $1 and day = $2 and ended >= (not $3) and runs <> 0) as tallies`;

interface BoardData {
  rows: (Omit<BoardRow, "rank"> & { part: "top" | "me" | "near" })[];
  /** A score and how many runs have it, again and again. A score can appear more than once. */
  tallies: string;
}

/** One statement, so that rows and ranks are of the same instant. Its cost depends on the scores, not the players. */
export async function readBoard(store: Queries, query: BoardQuery, playerId: string | null, topSize: number) {
  const { game, day, nowMs } = query;
  const [data] = await store.query<BoardData>(BOARD, [game, day, isClosed(day, nowMs), playerId, topSize]);
  const tallies = data.tallies ? data.tallies.split(" ").map(Number) : [];
  const countRuns = (wanted: (score: number) => boolean) => {
    let runs = 0;
    for (let at = 0; at < tallies.length; at += 2) if (wanted(tallies[at])) runs += tallies[at + 1];
    return runs;
  };
  const rowsOf = (...parts: string[]): BoardRow[] =>
    data.rows.filter(({ part }) => parts.includes(part))
      .map(({ part: _, ...row }) => ({ rank: 1 + countRuns((score) => score > row.score), ...row }));

  const me = rowsOf("me").at(0) ?? null;
  const beaten = me && countRuns((score) => score < me.score);
  const neighbours = rowsOf("me", "near");
  return { players: countRuns(() => true), top: rowsOf("top"), me, neighbours, beaten } satisfies Board;
}

export async function findLeader(store: Queries, { game, day, nowMs }: BoardQuery): Promise<string | undefined> {
  const sql = `select id from ${slice("true", "asc", 1)} leader`;
  return (await store.query<{ id: string }>(sql, [game, day, isClosed(day, nowMs)]))[0]?.id;
}
