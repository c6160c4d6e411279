import { linkTo } from "../device/links.ts";
import { ghostsOpenAt } from "../ranked/waits.ts";
import { Failure } from "../ui/states.tsx";
import type { RankedCourseRef, RankedFacts } from "./ranked-lookup.ts";
import { STEP } from "./steps.ts";

const NO_GHOST = {
  playing: "This run is still being played, so it has no ghost yet.",
  held: "This run is held for review. It has no rank or ghost until an operator has seen it.",
  void: "An operator has voided this run, so it has no rank or ghost.",
  secondTry: "This run was its player's second try of the day, so it has no rank or ghost.",
};

export function NoGhost({ status, secondTry }: RankedFacts) {
  return status === "certified" ? null : <Failure>{NO_GHOST[secondTry ? "secondTry" : status]}</Failure>;
}

/** What a visitor can do, besides warming up, while they cannot have a ranked run's ghost. */
export function RankedOffer({ courseRef, facts }: { courseRef: RankedCourseRef; facts: RankedFacts }) {
  const waiting = facts.day !== "closed" && !facts.mine?.ending;
  const mayPlay = waiting && (facts.day === "open" || facts.mine);
  return (
    <>
      {mayPlay && <a class="button ranked" href={STEP.daily}>{facts.mine ? "Back to your run" : "Play your Daily"}</a>}
      {facts.day === "closed" && (
        <a class="button" href={linkTo.pastDay(courseRef.game, courseRef.day)}>Play that Daily</a>
      )}
      {waiting && facts.status === "certified" && (
        <p class="soft centred">
          {mayPlay ? "Play your one run, or give it up, to unlock their ghost." : ghostsOpenAt(courseRef.day)}
        </p>
      )}
    </>
  );
}
