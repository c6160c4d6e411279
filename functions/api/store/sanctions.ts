// What operators change about a player.
import type { Queries } from "./store.ts";

export async function setBanned(store: Queries, playerId: string, banned: boolean): Promise<void> {
  const parameters = [playerId, banned];
  await store.query("update ghostlap.players set banned = $2, mailbox_sought = false where id = $1", parameters);
  await store.query("update ghostlap.runs set banned = $2, version = version + 1 where player_id = $1", parameters);
}

/**
 * Carries a player's latest ban or unban, which must be in the log, to other accounts' runs. A ban reaches the open
 * days' runs of the player's mailbox, and an unban all that a ban has reached.
 */
export async function spreadBan(store: Queries, playerId: string, lastClosedDay: number): Promise<void> {
  await store.query(
    `with entries as (
       select id, action = 'ban' as bans from ghostlap.log where player_id = $1 and action in ('ban', 'unban')
     ), latest as (
       select * from entries order by id desc limit 1
     ), reached as (
       select run.id from ghostlap.players player join ghostlap.runs run on player_id = player.id
       where mailbox = (select mailbox from ghostlap.players where id = $1) and day > $2
       union select run_id from ghostlap.carried_rulings where entry_id in (select id from entries)
         and not (select bans from latest)
     ), changed as (
       update ghostlap.runs run set banned = bans, version = version + 1 from latest
       where run.id = any(array(table reached)) and banned <> bans
         and not (select banned from ghostlap.players where id = run.player_id)
       returning run.id, latest.id as entry_id
     )
     insert into ghostlap.carried_rulings table changed on conflict do nothing`,
    [playerId, lastClosedDay],
  );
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
