import { verifyReplay } from "../../shared/engine/verify.ts";
import { type Race, replaysOf } from "../../shared/ranked/race.ts";
import { catalogue } from "../view/site-games.ts";

/** Each ghost is stepped and drawn on every frame, and more than this many are only a blur. */
const MOST_ON_STAGE = 32;
const BEST_KEPT = 8;

/**
 * The ghosts of a race to put on a stage, best first. Of a crowd they are the best, the run with `keptRunId`, and an
 * even spread of the rest. A ghost is left out unless this device's own re-simulation gives its score and end.
 */
export function ghostsOnStage(race: Race, keptRunId?: string | null) {
  const share = (MOST_ON_STAGE - BEST_KEPT - 1) / Math.max(1, race.ghosts.length - BEST_KEPT);
  const isInSpread = (index: number) => Math.floor((index + 1) * share) > Math.floor(index * share);
  const ghosts = race.ghosts.filter(({ runId }, index) =>
    race.ghosts.length <= MOST_ON_STAGE || index < BEST_KEPT || runId === keptRunId || isInSpread(index - BEST_KEPT)
  );
  return replaysOf({ ...race, ghosts }).filter(({ replay }) => {
    const check = verifyReplay(catalogue, replay);
    return check.ok && check.value.matches;
  });
}
