// The log as its player may see it: never an operator's id or note, nor a ruling that only closed others' reports.
import type { Notice } from "../../../shared/api/notices.ts";
import { isoTime } from "../../../shared/ranked/calendar.ts";
import type { Queries } from "./store.ts";

const MOST_NOTICES = 20;

interface Entry extends Omit<Notice, "at" | "isUndo"> {
  atMs: number;
  undoes: number | null;
}

const UNSEEN = `
  select entry.id, action, reason, at_ms as "atMs", undoes, to_json(run) as run, answers as "answersAppeal"
  from ghostlap.log entry join (select id, game, day from ghostlap.runs) run on run.id = entry.run_id,
    lateral (select count(*) > 0 as answers from ghostlap.pleas
      where run_id = entry.run_id and kind = 'appeal' and answered_by = entry.id) appeal
  where entry.player_id = $1
    and entry.id > coalesce((select entry_id from ghostlap.notices_seen where player_id = $1), 0)
    and (answers or action not in ('dismiss', 'reopen'))
  order by entry.id desc limit ${MOST_NOTICES}`;

/** The latest rulings that the player has not seen, oldest first. A slip that was undone meanwhile is left out. */
export async function unseenNotices(store: Queries, playerId: string): Promise<Notice[]> {
  const entries = new Map((await store.query<Entry>(UNSEEN, [playerId])).map((entry) => [entry.id, entry]));
  // Latest first, so that when an undo is itself undone, the ruling stands.
  for (const { id, undoes, answersAppeal } of entries.values()) {
    if (undoes !== null && entries.delete(undoes) && !answersAppeal) entries.delete(id);
  }
  return [...entries.values()].reverse().map(({ atMs, undoes, ...notice }) => (
    { ...notice, at: isoTime(atMs), isUndo: undoes !== null }
  ));
}

/** It only moves on, and only to an entry that exists, so no request can hide a ruling that is yet to be made. */
export async function markNoticesSeen(store: Queries, playerId: string, through: number): Promise<void> {
  await store.query(
    `insert into ghostlap.notices_seen as seen
     select player_id, id from ghostlap.log where player_id = $1 and id <= $2 and run_id is not null
     order by id desc limit 1
     on conflict (player_id) do update set entry_id = greatest(seen.entry_id, excluded.entry_id)`,
    [playerId, through],
  );
}
