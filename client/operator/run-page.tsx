import { useLayoutEffect, useRef } from "preact/hooks";
import { explainLead, spaced } from "../../shared/api/concerns.ts";
import type { Ruled, RunCase } from "../../shared/api/operator-responses.ts";
import { noteSeenCourse } from "../backend/kept-runs.ts";
import { formatTicks } from "../ui/format.ts";
import { useLoad } from "../ui/hooks.ts";
import { PlayerName } from "../ui/player-name.tsx";
import { Failure, Loading } from "../ui/states.tsx";
import { catalogue, viewOf } from "../view/site-games.ts";
import { operator } from "./connection.ts";
import { Findings } from "./findings.tsx";
import { Gate } from "./gate.tsx";
import { useToldApart } from "./listed.ts";
import { Entries } from "./log.tsx";
import { PaceChart } from "./pace-chart.tsx";
import { PaneTitle } from "./pane-title.tsx";
import { Replay } from "./replay.tsx";
import { RulingBar } from "./ruling-bar.tsx";
import { Chips, courseOf, RunLine } from "./run-line.tsx";
import { useStaleness } from "./staleness.ts";

interface RunPageProps {
  id: string;
  onRuled(ruled: Ruled): void;
  onUndone(ruled: Ruled): void;
  onStep(by: 1 | -1): void;
}

export function RunPage({ id, onRuled, onUndone, onStep }: RunPageProps) {
  const [loaded, reload] = useLoad(() => operator.run(id), [id]);
  const [evidence, reloadEvidence] = useLoad(() => operator.evidence(id), [id]);
  useStaleness(reload);
  // A reload that fails leaves the page as it is, and with it a reason that is being typed.
  const lastFound = useRef<RunCase>(undefined),
    found = lastFound.current = loaded?.ok ? loaded.value : lastFound.current;
  // The browser's player is another account, so the server cannot know that they have now seen the course.
  useLayoutEffect(() => void (found && evidence?.ok && noteSeenCourse(found.run)), [found, evidence]);
  const [player] = useToldApart(found ? [found.run] : []);
  if (!loaded) return <Loading>Fetching the run…</Loading>;
  const view = found && catalogue.find(found.run.game, found.run.rules).ok && viewOf(found.run);
  if (!view) {
    return (
      <>
        <PaneTitle>Run</PaneTitle>
        <Failure onRetry={reload}>
          {loaded.ok ? "This site does not have that version of the game." : loaded.error.message}
        </Failure>
      </>
    );
  }

  const { run, history, log } = found, { game } = view, aboutLead = explainLead(run, game);
  const next = (
    <button type="button" onClick={() => onStep(1)}>
      Next <kbd aria-hidden="true">j</kbd>
    </button>
  );
  return (
    <>
      <PaneTitle tools={next}>
        <PlayerName {...player} />{" "}
        <span class="run-score">
          <span class="unseen">scored</span> {game.formatScore(run.score)}
        </span>
      </PaneTitle>
      <p class="run-facts">
        <Chips run={run} />
        <span class="soft">
          {courseOf(run)} · {run.regular ? "a regular" : "a newcomer"} · {formatTicks(game, run.ticks)}
          {run.ending && run.ending !== "game" && ` · ended: ${spaced(run.ending)}`}
        </span>
      </p>
      {!loaded.ok && <Failure onRetry={reload}>{loaded.error.message} This page may be out of date.</Failure>}
      {aboutLead && <p>{aboutLead}</p>}
      <RulingBar found={found} onRuled={onRuled} />
      <div class="columns run-columns">
        <div class="stack">
          <section class="card findings">
            <h3>Findings</h3>
            <Findings game={game} found={found} closest={evidence?.ok ? evidence.value.closest : null} />
          </section>
          <section class="card pace">
            <h3>Pace</h3>
            <PaceChart game={game} found={found} />
          </section>
          <section class="card">
            <h3>The player's runs</h3>
            <ol>{history.map((each) => <RunLine key={each.id} run={each} nameless />)}</ol>
            <p class="soft ids">
              Player <code>{run.playerId}</code> Run <code>{run.id}</code>
            </p>
          </section>
        </div>
        <div class="stack">
          <section class="card replay" aria-label="Replay">
            {!evidence && <div class="theatre" />}
            {evidence?.ok && <Replay view={view} run={run} evidence={evidence.value} />}
            {evidence?.ok === false && (evidence.error.code === "gated"
              ? <Gate run={run} onOpened={reloadEvidence} />
              : <Failure onRetry={reloadEvidence}>{evidence.error.message}</Failure>)}
          </section>
          {log.length > 0 && (
            <section class="card">
              <h3>Rulings on this player</h3>
              <Entries entries={log} onUndone={onUndone} />
            </section>
          )}
        </div>
      </div>
    </>
  );
}
