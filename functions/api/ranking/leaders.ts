// Who leads a day, and who waits to. The function ghostlap.leaders decides it, and all of this asks that.
import type { BoardRow } from "../../../shared/api/responses.ts";
import type { GameDay } from "../store/days.ts";
import { ghostsOf, type StoredGhost } from "../store/race.ts";
import type { Queries } from "../store/store.ts";

const TOP_GHOSTS = 5;
/** The most that the column `score` holds. */
export const MAX_SCORE = 2 ** 31 - 1;

/** What a board is ordered by, as its indexes have it. */
export const boardOrder = (run: string) => [`-${run}.score`, `${run}.settled_ms`, `${run}.id`];

/** What the function ghostlap.board_row gives. */
export type PackedRow = [number, string, number, string, string, boolean, number, number];

export interface Listed {
  row: BoardRow;
  settledMs: number;
  /** How many count. */
  ticks: number;
}

export function unpackRow([rank, runId, score, name, colour, regular, settledMs, ticks]: PackedRow): Listed {
  return { row: { rank, runId, score, name, colour, regular }, settledMs, ticks };
}

/** With their rank on one of the day's two boards. */
export async function readLeader(store: Queries, { game, day }: GameDay, amongRegulars = false) {
  const sql = "select ghostlap.board_row(leader, $3) as row from ghostlap.leaders($1, $2, 1) leader";
  const [leader] = await store.query<{ row: PackedRow }>(sql, [game, day, amongRegulars]);
  return leader ? unpackRow(leader.row) : undefined;
}

/** The leader and those next in line. */
export function readTopGhosts(store: Queries, { game, day }: GameDay): Promise<StoredGhost[]> {
  const sql = ghostsOf("select player_id as id, id as run_id from ghostlap.leaders($1, $2, $3)");
  return store.query(sql, [game, day, TOP_GHOSTS]);
}

/** For the row `run`: "leads", "waits" if it would lead once an operator had cleared all of it, or null. */
export const LEAD = `(
  select case
    when run.id = leader.id then 'leads'
    when run.status in ('playing', 'void') or run.ruling = 'certified' or run.full_score = 0 then null
    when leader.id is null or (-run.full_score, run.settled_ms, run.id) < (${boardOrder("leader")}) then 'waits'
  end
  from (select) one left join ghostlap.leaders(run.game, run.day, 1) leader on true
)`;

/**
 * A table of the runs that wait only because they are newcomers'. Their urgency is 0, as whether they matter depends on
 * the leader. They are the start of the board's index, so a page of them costs no more than a page of the board.
 * The arguments are SQL, and `rest` must order the runs, or the planner may read the whole day.
 */
export function waitingNewcomers(game: string, day: string, rest = `order by ${boardOrder("run")}`): string {
  return `(select run.* from ghostlap.leaders(${game}, ${day}, 1) leader, lateral (
    select id, score from ghostlap.counted_runs run
    where game = ${game} and day = ${day} and (${boardOrder("run")}) < (${boardOrder("leader")}) and urgency = 0 ${rest}
  ) run)`;
}
