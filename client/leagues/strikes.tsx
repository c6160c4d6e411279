import type { LeaguePage, Member, WeekTable } from "../../shared/leagues/answers.ts";
import { WEEK_DAYS } from "../../shared/leagues/standings.ts";
import { isolated } from "../../shared/player/name.ts";
import { onSubmit, useAction } from "../ui/forms.tsx";
import { leagues } from "./calls.ts";

/** "2 struck by the owner: Ann, Bo.", or nothing. */
export function whoIsStruck({ strikes }: Pick<WeekTable, "strikes">): string {
  const names = strikes.filter(({ struck }) => struck).map(({ name }) => isolated(name));
  return names.length > 0 ? `${names.length} struck by the owner: ${names.join(", ")}.` : "";
}

/** A week's strikes, which every member sees, and the owner's way to make and undo them. */
export function Strikes({ tables, week, onChange }: { tables: LeaguePage; week: WeekTable; onChange(): void }) {
  const { league, members, previous } = tables;
  const { run, busy, failure } = useAction();
  const strike = (playerId: string, struck: boolean) =>
    run(() => leagues.strike(league.id, playerId, Math.max(1, week.firstDay), struck), onChange);
  // Someone who has left is only in the rows.
  const candidates = new Map<string, Member>([...members, ...week.rows].map((member) => [member.id, member]));
  for (const { id, struck } of week.strikes) if (struck) candidates.delete(id);
  const isOpenOrLastClosed = week.lastDay > previous.day - WEEK_DAYS;
  return (
    <>
      {week.strikes.map(({ id, name, struck }) => (
        <p key={id} class="row apart soft" role="status">
          {struck
            ? `The owner struck ${isolated(name)} from this week.`
            : `The owner struck ${isolated(name)} from this week, and undid that.`}
          {struck && league.isOwner && (
            <button type="button" disabled={busy} onClick={() => strike(id, false)}>Undo</button>
          )}
        </p>
      ))}
      {league.isOwner && isOpenOrLastClosed && week.rows.length > 0 && (
        <details class="centred">
          <summary class="button quiet">Strike a member</summary>
          <form class="stack" onSubmit={onSubmit(({ member }) => strike(member, true))}>
            <p class="soft">
              Their runs of this week stop counting here, in every game, and places are worked out without them. Every
              member sees it, and you can undo it.
            </p>
            <select name="member" aria-label="Member" required>
              <option value="">Choose a member</option>
              {[...candidates.values()].map(({ id, name }) => <option key={id} value={id}>{isolated(name)}</option>)}
            </select>
            <button type="submit" class="danger" disabled={busy}>Strike from this week</button>
          </form>
        </details>
      )}
      {failure}
    </>
  );
}
