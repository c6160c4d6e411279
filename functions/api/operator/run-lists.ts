// The statements that pick a page of runs. Each reads an index in its own order from the last page's key on, so a page
// costs the same in a day of a million runs as in a day of a hundred.
import type { List } from "../../../shared/api/operator-requests.ts";
import { boardOrder, MAX_SCORE, waitingNewcomers } from "../ranking/leaders.ts";
import type { Bind } from "../store/store.ts";

/** The greatest value of runs.urgency. */
const MAX_URGENCY = 15;

export interface RunFilter {
  game?: string;
  day?: number;
  status: List;
  limit: number;
}

export type BoardKey = [negatedScore: number, settledMs: number, id: string];
export type NameKey = [name: string, playerId: string, negatedDay: number, game: string, nthTry: number];
/** The score of the leader, and of the last row of the board's top. They divide the queue into three tiers. */
export type Tiers = [lead: number, top: number];
export type QueuePosition = [tier: number, negatedUrgency: number, negatedFullScore: number, id: string];
/** It keeps the first page's tiers, or a ruling between two pages would move runs past the reader. */
export type QueueKey = [Tiers, QueuePosition?];

const BOARD_ORDER = boardOrder("run").join(", ");

/** `offset 0` keeps outer conditions out of a look-up by key, or the planner might read a whole day's index instead. */
const runsByKey = (condition: string) => `(select * from ghostlap.runs where ${condition} offset 0)`;

function conditionsOf({ game, day, status }: RunFilter, bind: Bind): string {
  const conditions: Partial<Record<List, string>> = {
    all: "true",
    queue: "run.urgency > 0",
    appealed: "run.open_appeal",
    reported: "run.open_reports > 0",
  };
  const byStatus = conditions[status] ?? `run.status = '${status}'`;
  return [byStatus, game && `run.game = ${bind(game)}`, day !== undefined && `run.day = ${bind(day)}`]
    .filter(Boolean).join(" and ");
}

/** Best score first, from `sources`: tables of runs, each of which should be one range of an index. */
export function pickByScore(filter: RunFilter, sources: string[], after: BoardKey | undefined, bind: Bind): string {
  const later = after ? `(${BOARD_ORDER}) > (${after.map(bind)})` : "true";
  const shared = `${conditionsOf(filter, bind)} and ${later} order by ${BOARD_ORDER} limit ${filter.limit}`;
  const ranges = sources.map((each) => `(select id, score, settled_ms from ${each} run where ${shared})`);
  return `select id, json_build_array(${BOARD_ORDER}) as key from (${ranges.join(" union all ")}) run
    order by ${BOARD_ORDER} limit ${filter.limit}`;
}

/** One game and day. */
export function pickByStatus(filter: Required<RunFilter>, after: BoardKey | undefined, bind: Bind): string {
  const statuses = filter.status === "all" ? ["certified", "held", "void", "playing"] : [filter.status];
  const ranges = statuses.map((status) => `(select * from ghostlap.runs where status = '${status}')`);
  return pickByScore(filter, ranges, after, bind);
}

/** Runs whose id, or whose player's id, is from `first` to `last`. */
export function pickById(filter: RunFilter, [first, last]: string[], after: BoardKey | undefined, bind: Bind): string {
  const range = `between ${bind(first)}::uuid and ${bind(last)}::uuid`;
  return pickByScore(filter, [runsByKey(`id ${range} or player_id ${range}`)], after, bind);
}

/** In order of name, and each player's newest run first. */
export function pickByName(filter: RunFilter, start: string, after: NameKey | undefined, bind: Bind): string {
  const name = `lower(player.name) collate "C"`, prefix = `lower(${bind(start)})`;
  const order = `${name}, player.id, -run.day, run.game, run.try`;
  const key = after?.map(bind);
  const later = key ? `(${name}, player.id) >= (${key.slice(0, 2)}) and (${order}) > (${key})` : "true";
  return `select run.id, json_build_array(${order}) as key
    from ghostlap.players player, lateral ${runsByKey("player_id = player.id")} run
    where ${name} >= ${prefix} and ${name} < ${prefix} || chr(1114111) and ${later} and ${conditionsOf(filter, bind)}
    order by ${order} limit ${filter.limit}`;
}

/**
 * First the runs that would lead, then those that would be on the board's top, then the rest. Within each tier the
 * most urgent come first, and then the best scores.
 */
export function pickQueue(filter: Required<RunFilter>, [[lead, top], after]: QueueKey, bind: Bind): string {
  const isLater = (position: string) => after ? `(${position}) > (${after.map(bind)})` : "true";
  // Each tier and urgency is one range of the index runs_queue.
  const flagged = `select id, tier, band.urgency, full_score
    from (values (0, ${lead}, ${MAX_SCORE}), (1, ${top}, ${lead - 1}), (2, 0, ${top - 1})) tiers (tier, low, high),
      generate_series(1, ${MAX_URGENCY}) band (urgency), lateral (
        select id, full_score from ghostlap.runs run
        where ${conditionsOf(filter, bind)} and run.urgency = band.urgency and -full_score between -high and -low
          and ${isLater("tier, -run.urgency, -full_score, id")}
        order by -full_score, id limit ${filter.limit}
      ) run`;
  // They end the first tier, as its urgency 0.
  const newcomers = waitingNewcomers(
    bind(filter.game),
    bind(filter.day),
    `and ${isLater("0, 0, -score, id")} order by -score, id limit ${filter.limit}`,
  );
  const order = "tier, -urgency, -full_score, id";
  return `select id, json_build_array(json_build_array(${lead}, ${top}), json_build_array(${order})) as key
    from (${flagged} union all select id, 0, 0, score from ${newcomers} newcomer) run
    order by ${order} limit ${filter.limit}`;
}
