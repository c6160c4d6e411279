import { openDay } from "../../functions/api/store/days.ts";
import { packInputs, packStamps } from "../../functions/api/store/packing.ts";
import { createLeagueClient } from "../../shared/api/league-client.ts";
import { mondayOf } from "../../shared/leagues/standings.ts";
import { catalogue } from "../project/current.ts";
import { accepted, knownSeed, type TestPlayer, type World } from "./api.ts";
import { dayCloseMs, dayStartMs } from "./utc-days.ts";

export type LeaguePlayer = ReturnType<typeof withLeagues>;

export function withLeagues(player: TestPlayer) {
  return { ...player, leagues: createLeagueClient(player.transport) };
}

export async function namedPlayer(world: World, name: string, email?: string): Promise<LeaguePlayer> {
  const player = withLeagues(await world.player({ email }));
  accepted(await player.saveProfile({ name }));
  return player;
}

/** A league of new players with these names. The first is its owner. */
export async function newLeague(world: World, ...names: string[]) {
  const members = [];
  for (const name of names) members.push(await namedPlayer(world, name));
  const { league } = accepted(await members[0].leagues.make("The Office"));
  for (const member of members.slice(1)) accepted(await member.leagues.join(league.invite));
  return { league, members };
}

export function goToNoon({ time }: World, day: number): number {
  time.nowMs = dayStartMs(day) + 12 * 3_600_000;
  return day;
}

export function goToNextMonday(world: World): number {
  return goToNoon(world, mondayOf(world.day + 7));
}

export interface PlainRun {
  id: string;
  playerId: string;
  score: number;
  ended: boolean;
}

/** Writes a day's runs straight to the database, for tests that are about their scores. The players must have rows. */
export async function addRuns(
  { store }: Pick<World, "store">,
  day: number,
  runs: readonly PlainRun[],
  game = "kickflip",
) {
  await openDay({ store, drawSeed: knownSeed }, catalogue.gameOf({ game }), day);
  await store.query(
    `insert into ghostlap.runs
       (id, attempt, player_id, game, day, started_ms, settled_ms, score, ending, inputs, stamps, inspected, left_at_ms)
     select id, id, "playerId", $1, $2, $3::bigint, $3::bigint + row_number() over (), score,
       case when ended then 'final' end, $5, $6, ended, $7
     from json_to_recordset($4::text::json) as run (id uuid, "playerId" uuid, score integer, ended boolean)`,
    [game, day, dayStartMs(day), JSON.stringify(runs), packInputs([]), packStamps([]), dayCloseMs(day)],
  );
}

/** Gives each of these players an ended run with that score, and returns the runs. */
export async function addScores(world: World, day: number, ...scores: [player: { id: string }, score: number][]) {
  const runs = scores.map(([{ id }, score]) => ({ id: crypto.randomUUID(), playerId: id, score, ended: true }));
  await addRuns(world, day, runs);
  return runs;
}
