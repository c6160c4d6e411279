import { useState } from "preact/hooks";
import { shortId, spaced } from "../../shared/api/concerns.ts";
import type { LeagueRuled } from "../../shared/api/league-review-client.ts";
import type { LogEntry, Ruled } from "../../shared/api/operator-responses.ts";
import { isLeagueAction, LEAGUE_RULINGS } from "../../shared/leagues/rulings.ts";
import { RULINGS } from "../../shared/ranked/rulings.ts";
import { Failure, Loading } from "../ui/states.tsx";
import { hrefTo } from "./address.ts";
import { leagueReview, operator } from "./connection.ts";
import { useToldApart } from "./listed.ts";
import { ReasonDialog } from "./modal.tsx";
import { MISTAKE } from "./offers.ts";
import { PaneTitle } from "./pane-title.tsx";
import { courseOf } from "./run-line.tsx";
import { sendUndo } from "./send-ruling.ts";
import { changing, useStaleness } from "./staleness.ts";
import { usePages } from "./use-pages.ts";

export function LogPage({ onUndone }: { onUndone(ruled: Ruled): void }) {
  const log = usePages(operator.log, ({ entries }) => entries, "log");
  useStaleness(log.refresh);
  return (
    <>
      <PaneTitle>Log</PaneTitle>
      <section class="card">
        <p class="soft">Newest first. The database refuses to change or remove an entry, so an undo is a new one.</p>
        {log.problem && <Failure onRetry={log.refresh}>{log.problem}</Failure>}
        {log.rows
          ? <Entries entries={log.rows} onUndone={onUndone} />
          : !log.problem && <Loading>Fetching the log…</Loading>}
        {log.next && <button type="button" onClick={log.more}>More</button>}
      </section>
    </>
  );
}

export function Entries({ entries, onUndone }: { entries: LogEntry[]; onUndone?(ruled: Ruled): void }) {
  const [undoing, setUndoing] = useState<LogEntry>();
  const named = useToldApart(entries.map((entry) => ({ ...entry, name: entry.playerName ?? shortId(entry.playerId) })));
  return (
    <>
      <ol class="entries">
        {named.map((entry) => <Entry key={entry.id} entry={entry} onUndo={() => setUndoing(entry)} />)}
      </ol>
      {undoing?.reversal && (
        <ReasonDialog<Ruled | LeagueRuled>
          verb="Undo"
          about={`entry ${undoing.id}, ${spaced(undoing.action)}`}
          effect={isLeagueAction(undoing.reversal)
            ? LEAGUE_RULINGS[undoing.reversal].effect
            : RULINGS[undoing.reversal]}
          reasons={[MISTAKE]}
          send={(why) => undoing.leagueId ? changing(leagueReview.undo(undoing.id, why)) : sendUndo(undoing, why)}
          onDone={(ruled) => "run" in ruled && onUndone?.(ruled)}
          onClose={() => setUndoing(undefined)}
        />
      )}
    </>
  );
}

function Entry({ entry, onUndo }: { entry: LogEntry & { name: string }; onUndo(): void }) {
  const { id, at, action, operatorId, runId, playerId, undoes, undoneBy, note, game, day } = entry;
  const { leagueId, leagueName } = entry, open = leagueId ? leagueName && `leagues/${leagueId}` : runId;
  const whom = <bdi title={leagueId ?? playerId}>{leagueId ? leagueName ?? "a deleted league" : entry.name}</bdi>;
  return (
    <li class="row apart">
      <div>
        <p>
          <b class={undoneBy ? "undone" : ""}>{spaced(action)}</b>{" "}
          {open ? <a href={hrefTo({ open })}>{whom}</a> : whom}: <bdi>{entry.reason}</bdi>
        </p>
        {note && (
          <p class="soft">
            Note: <bdi>{note}</bdi>
          </p>
        )}
        <p class="soft">
          #{id} · {game && day && `${courseOf({ game, day })} · `}{" "}
          <time dateTime={at}>{new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}</time>
          {" · "}
          {entry.operatorEmail ?? (operatorId ? shortId(operatorId) : "the secret key")}
          {undoes && ` · undoes #${undoes}`}
          {undoneBy && ` · undone by #${undoneBy}`}
        </p>
      </div>
      {entry.reversal && !undoneBy && (
        <button type="button" aria-label={`Undo entry ${id}`} onClick={onUndo}>Undo</button>
      )}
    </li>
  );
}
