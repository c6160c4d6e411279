import type { GameView } from "../games/view.ts";
import { Watch } from "../play/watch.tsx";
import type { Ghost } from "../stage/runner.ts";
import { STEP } from "./steps.ts";

export default function ChallengeWatch({ view, run }: { view: GameView; run: Ghost }) {
  return (
    <Watch view={view} run={run} note={<b>{run.replay.score}</b>} onLeave={() => location.href = STEP.landing}>
      <a class="button primary" href={STEP.race}>Race</a>
    </Watch>
  );
}
