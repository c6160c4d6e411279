import { useLayoutEffect, useState } from "preact/hooks";
import { makeLink, type OpenedChallenge, parseLink } from "../../shared/codec/link.ts";
import { siteUrl } from "../device/site.ts";
import { findView } from "../games/registry.ts";
import { useRerender, useWindowEvent } from "../ui/hooks.ts";
import { lazy } from "../ui/lazy.tsx";
import { CourseChallenge } from "./course-challenge.tsx";
import { linkInAddress } from "./steps.ts";

const PastePage = lazy(() => import("./paste-page.tsx"));
const RankedChallenge = lazy(() => import("./ranked-challenge.tsx"));

/** Where every challenge link lands. With no link in its address, it asks for one. */
export function ChallengePage() {
  useWindowEvent("hashchange", useRerender());
  useLayoutEffect(() => scrollTo(0, 0), [location.hash]);
  const [opened, setOpened] = useState(() => /[?#]./.test(linkInAddress()) ? parseLink(linkInAddress()) : undefined);

  function openPasted(challenge: OpenedChallenge): void {
    history.replaceState(null, "", makeLink(siteUrl(), challenge));
    setOpened({ ok: true, value: challenge });
  }

  if (!opened?.ok) return <PastePage problem={opened?.error} onOpen={openPasted} />;
  const challenge = opened.value, { venue } = challenge;
  const view = findView(venue.game)!;
  return venue.kind === "ranked"
    ? <RankedChallenge view={view} challenge={challenge} venue={venue} />
    : <CourseChallenge view={view} challenge={challenge} />;
}
