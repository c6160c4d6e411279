import { useState } from "preact/hooks";
import { spaced } from "../../shared/api/concerns.ts";
import type { Ruled } from "../../shared/api/operator-responses.ts";
import { useAction } from "../ui/forms.tsx";
import { goTo, hrefTo } from "./address.ts";
import { useHotkeys } from "./hotkeys.ts";
import { useToldApart } from "./listed.ts";
import { MISTAKE } from "./offers.ts";
import { sendUndo } from "./send-ruling.ts";

/** Says what the last ruling did, as the console has by then moved on, and takes it back in one step. */
export function LastRuling({ ruled, onUndone }: { ruled?: Ruled; onUndone(ruled: Ruled): void }) {
  const [hidden, setHidden] = useState<Ruled>();
  const { run, busy, failure } = useAction();
  const undo = ruled && ruled !== hidden && !ruled.entry.undoes &&
    (() =>
      run(() => sendUndo(ruled.entry, { reason: MISTAKE }), (undone) => {
        onUndone(undone);
        goTo({ open: undone.run.id });
      }));
  useHotkeys({ u: undo });
  const [whom] = useToldApart(ruled ? [ruled.run] : []);

  return (
    <div class="last-ruling" role="status">
      {ruled && ruled !== hidden && (
        <div class="card">
          <div class="row">
            <p>
              <b>{ruled.entry.undoes ? "Undone" : spaced(ruled.entry.action)}</b>:{" "}
              <a href={hrefTo({ open: ruled.run.id })}>
                <bdi>{whom.name}</bdi>
              </a>
            </p>
            {undo && (
              <button type="button" disabled={busy} onClick={undo}>
                Undo <kbd aria-hidden="true">u</kbd>
              </button>
            )}
            <button type="button" class="round" aria-label="Hide" onClick={() => setHidden(ruled)}>×</button>
          </div>
          {failure}
        </div>
      )}
    </div>
  );
}
