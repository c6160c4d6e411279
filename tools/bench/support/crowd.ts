import { packInputs, packStamps } from "../../../functions/api/store/packing.ts";
import type { Store } from "../../../functions/api/store/store.ts";
import type { Replay } from "../../../shared/engine/replay.ts";
import type { Stamp } from "../../../shared/ranked/evidence.ts";
import { playMs } from "../../../shared/ranked/pace.ts";
import { CHUNK_INTERVAL_MS } from "../../../shared/ranked/thresholds.ts";
import { fly } from "../../autopilot/fly.ts";
import { honestRun } from "../../harness/copies.ts";
import { dayCloseMs, dayStartMs } from "../../harness/utc-days.ts";
import { catalogue } from "../../project/current.ts";

export const START_GAP_MS = 40;

/** One of a course's players, of whom a third are weak. */
export function mixedRun(game: string, seed: number, player: number): Replay {
  return player % 3 ? honestRun(game, seed, player) : fly({ game, seed, jitter: player, skill: "weak" });
}

/** The chunks of a run that was sent on pace. */
export function stampsOf(replay: Replay): Stamp[] {
  const game = catalogue.gameOf(replay), step = CHUNK_INTERVAL_MS / 1000 * game.ticksPerSecond;
  return Array.from({ length: Math.ceil(replay.ticks / step) }, (_, index) => {
    const ticks = Math.min((index + 1) * step, replay.ticks);
    return [ticks, Math.ceil(playMs(game, ticks)) + 3100, 3000];
  });
}

/**
 * Fills an opened day with `count` players, whose runs repeat `replays` of its course. It writes straight to the
 * database, as a million runs through the function would take an hour. One run in 3 is a regular's, and one in 37
 * is in the review queue. Triggers are off meanwhile, so these runs enter no league. Those that have not `ended`
 * were left, and have been checked.
 */
export async function addCrowd(store: Store, day: number, replays: readonly Replay[], count: number, ended = true) {
  await store.transaction(async (queries) => {
    await queries.script(`
      create temporary table models (model serial, score integer, ticks integer, inputs bytea, stamps bytea) on commit drop;
      alter table ghostlap.runs disable trigger user`);
    for (const replay of replays) {
      const row = [replay.score, replay.ticks, packInputs(replay.inputs), packStamps(stampsOf(replay))];
      await queries.query("insert into models (score, ticks, inputs, stamps) values ($1, $2, $3, $4)", row);
    }
    await queries.query(
      `with crowd as (
         select gen_random_uuid() as player_id, $3::bigint + n * ${START_GAP_MS} as ms, n from generate_series(1, $4::integer) n
       ), named as (
         insert into ghostlap.players (id, name, colour) select player_id, 'Player ' || n, '#5b8cff' from crowd
       ), added as (
         insert into ghostlap.runs
           (id, attempt, player_id, game, day, started_ms, settled_ms, score, ticks, counted_ticks, ending, inputs, stamps,
            suspicion, regular, inspected, left_at_ms)
         select gen_random_uuid(), gen_random_uuid(), player_id, $1, $2, ms, ms, score, ticks, ticks, $6, inputs, stamps,
           (n % 37 = 0)::integer, n % 3 = 0, true, $7
         from crowd join models on model = n % $5 + 1
         returning game, day, score, regular, counted_ticks, crashed
       ), ends as (
         insert into ghostlap.end_tallies (game, day, tick, crashed, runs)
         select game, day, counted_ticks - counted_ticks % end_step, crashed, count(*)
         from added join ghostlap.days using (game, day) group by 1, 2, 3, 4
       )
       insert into ghostlap.tallies (game, day, score, regular, runs)
       select game, day, score, regular, count(*) from added group by 1, 2, 3, 4`,
      [replays[0].game, day, dayStartMs(day), count, replays.length, ended ? "game" : null, dayCloseMs(day)],
    );
    await queries.script("alter table ghostlap.runs enable trigger user");
  });
}
