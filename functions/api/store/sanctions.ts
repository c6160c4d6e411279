// What operators change about a player.
import type { Queries } from "./store.ts";

/** Holds a player and their runs until the transaction ends. A start, a chunk or another ruling waits for it. */
export async function lockForRuling(store: Queries, playerId: string): Promise<void> {
  await store.query("select from ghostlap.players where id = $1 for no key update", [playerId]);
  await store.query("select from ghostlap.runs where player_id = $1 for no key update", [playerId]);
}

export async function setBanned(store: Queries, playerId: string, banned: boolean): Promise<void> {
  const parameters = [playerId, banned];
  await store.query("update ghostlap.players set banned = $2 where id = $1", parameters);
  await store.query("update ghostlap.runs set banned = $2, version = version + 1 where player_id = $1", parameters);
}

export async function formerNameOf(store: Queries, playerId: string): Promise<string | null> {
  const sql = "select name from ghostlap.former_names where player_id = $1";
  return (await store.query<{ name: string }>(sql, [playerId]))[0]?.name ?? null;
}

export async function setFormerName(store: Queries, playerId: string, name: string | null): Promise<void> {
  await store.query("delete from ghostlap.former_names where player_id = $1", [playerId]);
  if (name !== null) await store.query("insert into ghostlap.former_names values ($1, $2)", [playerId, name]);
}
