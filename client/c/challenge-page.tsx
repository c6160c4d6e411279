import { useLayoutEffect, useState } from "preact/hooks";
import { type Member, UNKNOWN_NAME } from "../../shared/codec/crew.ts";
import { type OpenedChallenge, parseLink } from "../../shared/codec/link.ts";
import { isGenerated } from "../../shared/player/name.ts";
import { isOffensive } from "../../shared/player/offensive.ts";
import { useRerender, useWindowEvent } from "../ui/hooks.ts";
import { catalogue, viewOf } from "../view/site-games.ts";
import { CourseChallenge } from "./course-challenge.tsx";
import { PastePage } from "./paste-page.tsx";
import { RankedChallenge } from "./ranked-challenge.tsx";
import { linkInAddress } from "./steps.ts";

/** Where every challenge link lands. With no link that can be read, it asks for one. */
export function ChallengePage() {
  useWindowEvent("hashchange", useRerender());
  useLayoutEffect(() => scrollTo(0, 0), [location.hash]);
  const [inAddress] = useState(() => /[?#]./.test(linkInAddress()) ? parseLink(catalogue, linkInAddress()) : undefined);
  const [challenge, setChallenge] = useState(() => inAddress?.ok ? withoutRudeNames(inAddress.value) : undefined);
  if (!challenge) {
    const problem = inAddress?.ok ? undefined : inAddress?.error;
    return <PastePage firstProblem={problem} onOpen={(link) => setChallenge(withoutRudeNames(link))} />;
  }
  const { courseRef } = challenge;
  return courseRef.kind === "ranked"
    ? <RankedChallenge view={viewOf(courseRef)} challenge={challenge} courseRef={courseRef} />
    : <CourseChallenge view={viewOf(courseRef)} challenge={challenge} />;
}

function withoutRudeNames(link: OpenedChallenge): OpenedChallenge {
  // The filter is slow to start, and a generated name does not need it.
  const isRude = ({ name }: Member) => !isGenerated(name) && isOffensive(name);
  const filtered = (member: Member) => isRude(member) ? { ...member, name: UNKNOWN_NAME } : member;
  return { ...link, sender: filtered(link.sender), crew: link.crew.map(filtered) };
}
