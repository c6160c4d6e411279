import type { Notice } from "../../shared/api/notices.ts";
import { markSeen } from "../../shared/api/review-client.ts";
import { transport } from "../backend/api.ts";
import { linkTo } from "../device/links.ts";
import { Ruling, RULING_WORDS } from "../ranked/review.tsx";
import { useAction } from "../ui/forms.tsx";
import { findView } from "../view/site-games.ts";

/** What operators have decided since the player last looked. It stays, on every device, until they have seen it. */
export function Notices({ notices, onSeen }: { notices: readonly Notice[]; onSeen(): void }) {
  const { run, busy, failure } = useAction();
  const runs = new Map(notices.map(({ run }) => [run.id, run]));
  const latest = notices[notices.length - 1];
  return (
    <section class="card notice" aria-label="News from the operators">
      {[...runs.values()].map(({ id, game, day }) => (
        <div key={id} class="stack">
          <h2>{`Your ${findView(game)?.game.title ?? game} Daily ${day}`}</h2>
          {notices.filter(({ run }) => run.id === id).map((notice) => (
            <Ruling key={notice.id} lead={leadOf(notice)} {...notice} />
          ))}
          <a class="button" href={linkTo.board(game, day)}>See that run</a>
        </div>
      ))}
      {notices.findLast(({ action }) => action.endsWith("_name"))?.action === "reset_name" && (
        <a class="button" href={linkTo.account()}>Choose a name</a>
      )}
      {failure}
      <button type="button" disabled={busy} onClick={() => run(() => markSeen(transport, latest.id), onSeen)}>
        Got it
      </button>
    </section>
  );
}

function leadOf({ action, answersAppeal, isUndo }: Notice): string {
  const deed = isUndo && action !== "dismiss" ? "An operator took back a ruling" : RULING_WORDS[action];
  return answersAppeal ? `Your appeal was answered. ${deed}` : deed;
}
