import type { Run } from "../../../shared/api/responses.ts";
import type { Catalogue } from "../../../shared/engine/catalogue.ts";
import { type Calendar, DAY_MS, isClosed, type Moment } from "../../../shared/ranked/calendar.ts";
import type { Ending, Evidence, Span } from "../../../shared/ranked/evidence.ts";
import type { Cut } from "../../../shared/ranked/judge.ts";
import { timelineOf } from "../../../shared/ranked/outages.ts";
import type { Credentials } from "../../../shared/ranked/regulars.ts";
import type { Signal } from "../../../shared/ranked/signals.ts";
import { type Findings, holdOf, type Standing } from "../../../shared/ranked/status.ts";
import { type Columns, compact, named } from "./columns.ts";
import type { StoredDay } from "./days.ts";
import { type DayInSql, hasEnded, rankOf } from "./fragments.ts";
import { outagesBetween } from "./outages.ts";
import { unpackInputs, unpackStamps } from "./packing.ts";
import { listParameter, type Parameter, type Queries } from "./store.ts";

export interface RunSummary extends Pick<Findings, "copyOf" | "ruling"> {
  id: string;
  game: string;
  day: number;
  rules: number;
  /** What its status is, or will be when it ends. */
  standing: Standing;
  /** Null for an unfinished run, even once its day has closed, until the rest of it has arrived. */
  ending: Ending | null;
  score: number;
  ticks: number;
  countedTicks: number;
  cut: Cut | null;
}

export interface RunWithRank extends RunSummary {
  /** Null unless it is certified and has ended. */
  rank: number | null;
}

export interface RunRecord extends RunSummary, Findings, Credentials {
  startedMs: number;
  settledMs: number;
  tailAccepted: boolean;
  inputs: Uint8Array;
  stamps: Uint8Array;
}

export interface StoredRun extends RunRecord, Pick<StoredDay, "seed" | "thresholds"> {
  playerId: string;
  attempt: string;
  version: number;
  /** Those that may have touched it. */
  outages: Span[];
  signals: Signal[] | null;
  scoutedMs: number | null;
  /** Whether the checks for copies and programs have seen all of it. */
  inspected: boolean;
}

// In these fragments, `run` is a row of ghostlap.runs.

const SUMMARY_COLUMNS: Columns<RunSummary> = {
  id: "run.id",
  game: "run.game",
  day: "run.day",
  rules: "(select rules from ghostlap.days own where own.game = run.game and own.day = run.day)",
  standing: "run.standing",
  ending: "run.ending",
  score: "run.score",
  ticks: "run.ticks",
  countedTicks: "run.counted_ticks",
  cut: "run.cut",
  copyOf: "run.copy_of",
  ruling: "run.ruling",
};

export const RECORD_COLUMNS: Columns<RunRecord> = {
  ...SUMMARY_COLUMNS,
  machineLike: "run.machine_like",
  banned: "run.banned",
  regular: "run.regular",
  signalled: "run.suspicion > 0",
  startedMs: "run.started_ms",
  settledMs: "run.settled_ms",
  tailAccepted: "run.tail_accepted",
  inputs: "run.inputs",
  stamps: "run.stamps",
};

// The day after a change of time zone can last 50 hours.
export const outagesOfRun = (startedMs: string) => outagesBetween(startedMs, `${startedMs} + ${3 * DAY_MS}`);

const STORED_RUNS = compact<StoredRun>({
  ...RECORD_COLUMNS,
  rules: "days.rules",
  seed: "days.seed",
  thresholds: "days.thresholds",
  playerId: "run.player_id",
  attempt: "run.attempt",
  version: "run.version",
  signals: "run.signals",
  scoutedMs: "run.scouted_ms",
  inspected: "run.inspected",
  outages: outagesOfRun("run.started_ms"),
}, ["inputs", "stamps"]);

/** The day of `run`, in a statement whose `$1` is the last closed day. */
export const DAY_OF_RUN: DayInSql = { game: "run.game", day: "run.day", lastClosedDay: "$1" };

/** `$1` must be the last closed day. */
export const COLUMNS_WITH_RANK: Columns<RunWithRank> = {
  ...SUMMARY_COLUMNS,
  rank: `case when run.standing = 'certified' and ${hasEnded("run", "$1")} then ${rankOf(DAY_OF_RUN, "run.score")} end`,
};

const SUMMARIES = compact(SUMMARY_COLUMNS);
const DATED_RUNS = compact<RunWithRank & { startedMs: number }>({ ...COLUMNS_WITH_RANK, startedMs: "run.started_ms" });

/** What a stored run is read by. */
export interface Site {
  catalogue: Catalogue;
  calendar: Calendar;
}

export function evidenceOf({ catalogue, calendar }: Site, run: StoredRun): Evidence {
  const { seed, thresholds, tailAccepted } = run;
  const inputs = unpackInputs(run.inputs), stamps = unpackStamps(run.stamps);
  return {
    game: catalogue.gameOf(run),
    seed,
    thresholds,
    tailAccepted,
    inputs,
    stamps,
    ...timelineOf(calendar.dayCloseMs(run.day), run.startedMs, run.outages),
  };
}

function storedRunsWhere(store: Queries, condition: string, parameters: Parameter[]): Promise<StoredRun[]> {
  return STORED_RUNS.select(
    store,
    `from ghostlap.runs run join ghostlap.days using (game, day) where ${condition}`,
    parameters,
  );
}

export async function findRun(store: Queries, id: string): Promise<StoredRun | undefined> {
  return (await storedRunsWhere(store, "run.id = $1", [id]))[0];
}

export function findRuns(store: Queries, ids: readonly string[]): Promise<StoredRun[]> {
  return storedRunsWhere(store, "run.id = any($1::text::uuid[])", [listParameter(ids)]);
}

export function allRunsOf(store: Queries, playerId: string): Promise<StoredRun[]> {
  return storedRunsWhere(store, "player_id = $1 order by day, game", [playerId]);
}

/** Runs that still await their inspection, had their last chunk before `beforeMs`, and can be replayed here. */
export function findUninspected(store: Queries, catalogue: Catalogue, beforeMs: number, limit: number) {
  const versions = listParameter(catalogue.versions.map(({ id, rules }) => `${id}:${rules}`));
  const condition = `not inspected and settled_ms < $1 and game || ':' || days.rules = any($2::text::text[])
    order by settled_ms limit ${limit}`;
  return storedRunsWhere(store, condition, [beforeMs, versions]);
}

export type Attempt = Pick<StoredRun, "playerId" | "attempt" | "game" | "day">;

const ATTEMPTS = `
  select (
    select ${STORED_RUNS.sql} from ghostlap.runs run join ghostlap.days using (game, day)
    where player_id = asked.player and game = $1 and (day = $2 or attempt = asked.id)
    order by attempt = asked.id desc limit 1
  ) as row
  from rows from (jsonb_to_recordset($3::text::jsonb) as (player uuid, id uuid)) with ordinality asked
  order by ordinality`;

/** For each attempt at one game's day: the player's run with its id, from whatever day, or else their run of that day. */
export async function findAttempts(store: Queries, attempts: readonly Attempt[]) {
  const [{ game, day }] = attempts, asked = attempts.map(({ playerId: player, attempt: id }) => ({ player, id }));
  const rows = await store.query<{ row: unknown[] | null }>(ATTEMPTS, [game, day, JSON.stringify(asked)]);
  return rows.map(({ row }) => row ? STORED_RUNS.read(row) : undefined);
}

export async function findRunWithRank(store: Queries, id: string, now: Moment) {
  const sql = `select ${named(COLUMNS_WITH_RANK)}, player.name, player.colour
    from ghostlap.runs run join ghostlap.players player on player.id = run.player_id where run.id = $2`;
  return (await store.query<RunWithRank & { name: string; colour: string }>(sql, [now.lastClosedDay, id])).at(0);
}

export function runsWithRankOf(
  store: Queries,
  playerId: string,
  game: string,
  [firstDay, lastDay]: readonly [number, number],
  now: Moment,
) {
  const rest = "from ghostlap.runs run where player_id = $2 and game = $3 and day between $4 and $5 order by day";
  return DATED_RUNS.select(store, rest, [now.lastClosedDay, playerId, game, firstDay, lastDay]);
}

export async function findOwnRun(store: Queries, playerId: string, game: string, day: number) {
  const rest = "from ghostlap.runs run where player_id = $1 and game = $2 and day = $3";
  return (await SUMMARIES.select(store, rest, [playerId, game, day])).at(0);
}

/** An unfinished run ends when its day closes, with nothing written. */
export function endingOf(run: RunSummary, now: Moment): Ending | null {
  return run.ending ?? (isClosed(run.day, now) ? "closed" : null);
}

export function showRun(run: RunWithRank, now: Moment): Run {
  const { id, game, day, rules, score, ticks, countedTicks, rank, cut } = run;
  const ending = endingOf(run, now);
  const status = ending ? run.standing : "playing";
  const hold = status === "held" ? holdOf(run) : null;
  return { id, game, day, rules, status, score, ticks, countedTicks, rank, ending, secondTry: false, cut, hold };
}
