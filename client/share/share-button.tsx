import type { Run } from "../../shared/api/responses.ts";
import { courseOf, type CourseRef } from "../../shared/codec/course-ref.ts";
import type { Replay } from "../../shared/engine/replay.ts";
import { bestOn } from "../device/bests.ts";
import { catalogue, viewOf } from "../view/site-games.ts";
import type { Offer } from "./offer.ts";
import { ShareDialog } from "./share-dialog.tsx";
import { ShareOpener } from "./sharing-dialog.tsx";

type Sharer = Pick<Offer, "crew"> & { label?: string };

/** Shares the player's best run on the course that `replay` was just played on. */
export function ShareBest({ replay, label, ...offer }: Sharer & { courseRef: CourseRef; replay: Replay }) {
  const best = bestOn(replay);
  const ghost = best && best.score > replay.score ? best : replay;
  label ??= ghost === replay ? "Share" : "Share best";
  return <ShareButton label={label} offer={{ ...offer, ghost, score: ghost.score }} />;
}

/** Shares the player's ranked run by its id, once it is certified. */
export function ShareRanked({ run, label = "Share", ...offer }: Sharer & Pick<Offer, "played"> & { run: Run }) {
  if (run.status !== "certified") return null;
  const { game, rules } = run;
  const courseRef: CourseRef = { kind: "ranked", game, rules, day: run.day, runId: run.id };
  const ghost = bestOn(courseOf(catalogue, courseRef));
  return (
    <ShareButton
      label={label}
      offer={{ ...offer, courseRef, ghost, score: run.score, mayReopen: run.ending === "pause" }}
    />
  );
}

function ShareButton({ label, offer }: { label: string; offer: Omit<Offer, "view"> }) {
  const whole = { ...offer, view: viewOf(offer.courseRef) };
  return <ShareOpener label={label} dialog={(close) => <ShareDialog offer={whole} onClose={close} />} />;
}
