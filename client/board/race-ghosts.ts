import { useEffect } from "preact/hooks";
import type { ApiResult } from "../../shared/api/client.ts";
import type { RaceSetting } from "../../shared/api/field.ts";
import type { Ghost } from "../../shared/api/responses.ts";
import type { Course } from "../../shared/engine/replay.ts";
import { verifyReplay } from "../../shared/engine/verify.ts";
import { type Race, replaysOf } from "../../shared/ranked/race.ts";
import { noteSeenCourse } from "../backend/kept-runs.ts";
import type { PracticeProps } from "../play/practice-props.ts";
import { catalogue, shownScore } from "../view/site-games.ts";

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

/** A ghost from the server, but only if this device's own re-simulation gives its score and end. */
export async function verified(fetching: Promise<ApiResult<Ghost>>): Promise<ApiResult<Ghost>> {
  const ghost = await fetching;
  if (!ghost.ok) return ghost;
  const { replay } = ghost.value;
  const check = verifyReplay(catalogue, replay);
  if (check.ok && check.value.matches) return ghost;
  const message = check.ok
    ? `This ghost did not verify: it claims ${shownScore(replay)}, ` +
      `and its inputs give ${shownScore({ ...replay, ...check.value })} on this device.`
    : `This ghost did not verify. ${check.error.message}`;
  return { ok: false, error: { status: 200, code: "unverified", message } };
}

/** What any race on a Daily's course shows around its ghosts. It can be shared only once that course is public. */
export function useRaceSetting(
  { day, crashes, ownRunId, closed }: RaceSetting & { day: number },
  course: Course | null,
): Pick<PracticeProps, "crashes" | "sharing"> {
  useEffect(() => void (course && ownRunId && noteSeenCourse({ game: course.game, day, id: ownRunId })), [ownRunId]);
  if (!course || !closed) return { crashes };
  const { game, rules, seed } = course;
  return { crashes, sharing: { courseRef: { kind: "closed-daily", game, rules, seed, day } } };
}
