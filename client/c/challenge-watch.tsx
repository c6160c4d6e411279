import type { Counts } from "../../shared/api/field.ts";
import { Watch } from "../play/watch.tsx";
import type { Ghost } from "../stage/runner.ts";
import { shownScore } from "../view/site-games.ts";
import { STEP } from "./steps.ts";

export function ChallengeWatch({ run, crashes }: { run: Ghost; crashes?: Counts }) {
  return (
    <Watch
      run={run}
      crashes={crashes}
      note={<b>{shownScore(run.replay)}</b>}
      onLeave={() => location.href = STEP.landing}
    >
      <a class="button primary" href={STEP.race}>Race</a>
    </Watch>
  );
}
