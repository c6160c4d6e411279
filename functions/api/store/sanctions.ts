// What operators change about a player.
import type { Queries } from "./store.ts";

export async function setBanned(store: Queries, playerId: string, banned: boolean): Promise<void> {
  const parameters = [playerId, banned];
  await store.query("update ghostlap.players set banned = $2, mailbox_sought = false where id = $1", parameters);
  await store.query("update ghostlap.runs set banned = $2, version = version + 1 where player_id = $1", parameters);
}

/** The names that operators have reset and not restored, the latest first. */
export async function formerNamesOf(store: Queries, playerId: string): Promise<string[]> {
  const sql = "select name from ghostlap.former_names where player_id = $1 order by id desc";
  return (await store.query<{ name: string }>(sql, [playerId])).map(({ name }) => name);
}

export async function addFormerName(store: Queries, playerId: string, name: string): Promise<void> {
  await store.query("insert into ghostlap.former_names (player_id, name) values ($1, $2)", [playerId, name]);
}

export async function takeLastFormerName(store: Queries, playerId: string): Promise<string | undefined> {
  const sql = `delete from ghostlap.former_names
    where player_id = $1 and id = (select max(id) from ghostlap.former_names where player_id = $1) returning name`;
  return (await store.query<{ name: string }>(sql, [playerId])).at(0)?.name;
}

export async function eraseFormerNames(store: Queries, playerId: string): Promise<void> {
  await store.query("delete from ghostlap.former_names where player_id = $1", [playerId]);
}
