import { useEffect, useState } from "preact/hooks";
import { api } from "../backend/api.ts";
import { today, useCurrent } from "../backend/today.ts";
import { formatTicks } from "../ui/format.ts";
import { Failure } from "../ui/states.tsx";
import { findView } from "../view/site-games.ts";
import { forgetLateRun, type LateRun } from "./late-runs.ts";
import { VerdictNotes } from "./run-verdict.tsx";

/** What became of a run that was sent after its day. */
export function LateResult({ runId, ticks }: LateRun) {
  const [named] = useCurrent(() => api.run(runId), [runId]);
  const [seen, setSeen] = useState(false);
  // A run of today was taken for a late one by a device whose clock is wrong.
  const done = seen || (named?.ok ? named.value.run.day >= today() : named?.error.code === "unknown_run");
  useEffect(() => void (done && forgetLateRun(runId)), [done]);
  const view = named?.ok && findView(named.value.run.game, named.value.run.rules);
  if (done || !view) return null;

  const { run } = named.value;
  const clock = (ticks: number) => formatTicks(view.game, ticks);
  return (
    <section class="card notice" aria-label="Your earlier run">
      <h2>{`Your ${view.game.title} Daily ${run.day} scored ${view.game.formatScore(run.score)}`}</h2>
      <VerdictNotes run={run} />
      {run.ending === "closed" && run.ticks < ticks && (
        <Failure>{`You played ${clock(ticks)}, but it is too late to send more than ${clock(run.ticks)}.`}</Failure>
      )}
      <button type="button" onClick={() => setSeen(true)}>Got it</button>
    </section>
  );
}
