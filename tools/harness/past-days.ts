// Days of play that are written straight to the database, for records too long to play through.
import { packInputs, packStamps } from "../../functions/api/store/packing.ts";
import type { Store } from "../../functions/api/store/store.ts";
import { hashText } from "../../shared/engine/hash.ts";
import { thresholdsFor } from "../../shared/ranked/thresholds.ts";
import { catalogue } from "../project/current.ts";
import { TEST_SEED } from "./api.ts";
import { dayCloseMs, dayStartMs } from "./utc-days.ts";

export interface PastRun {
  playerId: string;
  day: number;
  score: number;
  /** The hour of its day at which it began. The default is noon. */
  hour?: number;
  regular?: boolean;
  unfinished?: boolean;
}

/** A new player is named by their place in `runs`. A day that is not open yet is opened with these `rules`. */
export async function addRuns(store: Store, of: { game: string; rules?: number }, runs: PastRun[]): Promise<void> {
  const game = catalogue.gameOf(of);
  const rows = runs.map(({ playerId, day, score, hour = 12, regular = false, unfinished }, index) => (
    {
      id: playerId,
      day,
      score,
      regular,
      index,
      ms: dayStartMs(day) + hour * 3_600_000,
      ended: !unfinished,
      close_ms: dayCloseMs(day),
    }
  ));
  await store.query(
    `with made as (
       select * from json_to_recordset($1::text::json)
         as (id uuid, day integer, score integer, regular boolean, index integer, ms bigint, ended boolean, close_ms bigint)
     ), days as (
       insert into ghostlap.days (game, day, rules, seed, thresholds)
       select distinct $2::text, day, $3::integer, $4::bigint, $5::text::jsonb from made on conflict do nothing
     ), players as (
       insert into ghostlap.players (id, name, colour)
       select id, 'Player ' || min(index) + 1, '#5b8cff' from made group by id on conflict do nothing
     )
     insert into ghostlap.runs
       (id, attempt, player_id, game, day, started_ms, settled_ms, score, regular, ending, inputs, stamps, inspected,
        left_at_ms)
     select gen_random_uuid(), gen_random_uuid(), id, $2, day, ms, ms, score, regular,
       case when ended then 'game' end, $6, $7, ended, close_ms
     from made`,
    [
      JSON.stringify(rows),
      game.id,
      game.rules,
      TEST_SEED,
      JSON.stringify(thresholdsFor(game)),
      packInputs([]),
      packStamps([]),
    ],
  );
}

/** From 0 to `below` - 1, and always the same for the same names. */
export function draw(below: number, ...names: (string | number)[]): number {
  return (hashText(names.join(" ")) >>> 8) % below;
}

export function newIds(count: number): string[] {
  return Array.from({ length: count }, () => crypto.randomUUID());
}
