import type { Queries } from "../../store/store.ts";
import { covers } from "./memberships.ts";

/** One member's week. */
export interface StruckWeek {
  leagueId: string;
  playerId: string;
  monday: number;
}

/** False if the player was in the league on no day of that week. */
export async function strike(store: Queries, { leagueId, playerId, monday }: StruckWeek, nowMs: number) {
  const struck = await store.query(
    `insert into ghostlap.league_strikes as strike
     select league_id, player_id, $3::integer, true, $4::bigint from ghostlap.league_memberships membership
     where league_id = $1 and player_id = $2 and ${covers("$3", "$3 + 6")} limit 1
     on conflict (league_id, player_id, first_day) do update
     set struck = true, at_ms = case when strike.struck then strike.at_ms else $4 end returning 1`,
    [leagueId, playerId, monday, nowMs],
  );
  return struck.length > 0;
}

/** False if the player has never been struck from that week. */
export async function undoStrike(store: Queries, { leagueId, playerId, monday }: StruckWeek, nowMs: number) {
  const undone = await store.query(
    `update ghostlap.league_strikes set struck = false, at_ms = case when struck then $4 else at_ms end
     where league_id = $1 and player_id = $2 and first_day = $3 returning 1`,
    [leagueId, playerId, monday, nowMs],
  );
  return undone.length > 0;
}
