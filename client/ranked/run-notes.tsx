// What several screens tell a player about their run.
import type { Run } from "../../shared/api/responses.ts";
import { phaseOf } from "../backend/today.ts";
import { Failure } from "../ui/states.tsx";
import { shownScore } from "../view/site-games.ts";

/** Whether declaring an outage could reopen the run. Fetching any ghost would end that chance, so only its player may. */
export function mayBeReopened({ ending, secondTry, day }: Run): boolean {
  return ending === "pause" && !secondTry && phaseOf(day) !== "closed";
}

export function RacingIsFinal() {
  return (
    <p class="soft centred">
      If the site was down, an operator can reopen your run, but racing or watching a ghost makes the result final.
    </p>
  );
}

export function SecondTry() {
  return <Failure>This run is a second try, and does not count: your other account started this Daily first.</Failure>;
}

/** How a run stands that has no ending yet. One that was left has a rank already. */
export function RunSoFar({ run }: { run?: Run | null }) {
  if (!run || run.ending) return null;
  if (run.secondTry) return <SecondTry />;
  if (!run.rank) return null;
  return (
    <p class="soft centred">
      {`Your unfinished run counts as it stands: ${shownScore(run)}, at #${run.rank.toLocaleString()}. ` +
        "It rises if more of it reaches the server."}
    </p>
  );
}
