import type { ApiProblem } from "../../shared/api/client.ts";
import type { Run } from "../../shared/api/responses.ts";
import type { Venue } from "../../shared/codec/card.ts";
import { joinCrew } from "../../shared/codec/crew.ts";
import type { OpenedChallenge } from "../../shared/codec/link.ts";
import type { Replay } from "../../shared/engine/replay.ts";
import type { RunStatus } from "../../shared/ranked/status.ts";
import { api, explain } from "../backend/api.ts";
import { verified } from "../board/certified-ghost.ts";

export type RankedVenue = Extract<Venue, { kind: "ranked" }>;

/** What the server says of a ranked link, to this visitor. */
export interface RankedFacts {
  /** The link, with the server's name, colour and score in place of its own claims. */
  challenge: OpenedChallenge;
  status: RunStatus;
  /** "closing" is from midnight until the day closes: it takes no new runs, and its ghosts are still gated. */
  day: "open" | "closing" | "closed";
  closesAt: string;
  /** The visitor's own run of that day. */
  mine: Run | null;
  /** The sender's run, if it is certified and the gate lets the visitor have it. */
  ghost?: Replay;
  /** Why the ghost did not come, when it should have. */
  ghostProblem?: string;
}

const UNKNOWN_RUN = "This site's server does not have that run. The link may be from another Ghostlap site.";

export async function lookUp(link: OpenedChallenge, venue: RankedVenue): Promise<RankedFacts | { problem: string }> {
  const [named, info] = await Promise.all([api.run(venue.runId), api.day(venue.game, venue.day)]);
  if (!named.ok) return { problem: explainLookUp(named.error) };
  const { run: { game, day, status, score }, name, colour } = named.value;
  if (game !== venue.game || day !== venue.day) return { problem: UNKNOWN_RUN };
  if (!info.ok) return { problem: explain(info.error) };

  const { now, endsAt, closesAt, seed, run: mine } = info.value;
  const sender = { id: link.sender.id, name, colour, score };
  const others = link.crew.filter(({ id }) => id !== sender.id);
  const facts: RankedFacts = {
    challenge: { ...link, sender, crew: status === "certified" ? joinCrew(others, sender) : others },
    status,
    day: seed !== undefined ? "closed" : Date.parse(now) < Date.parse(endsAt) ? "open" : "closing",
    closesAt,
    mine,
  };
  if (status !== "certified" || (facts.day !== "closed" && !hasEnded(mine))) return facts;
  const ghost = await verified(api.ghost(venue.runId));
  return ghost.ok ? { ...facts, ghost: ghost.value.replay } : { ...facts, ghostProblem: explain(ghost.error) };
}

export function hasEnded(run: Run | null | undefined): run is Run {
  return !!run && run.status !== "playing";
}

function explainLookUp(problem: ApiProblem): string {
  return problem.status === 404 && problem.code !== "no_backend" ? UNKNOWN_RUN : explain(problem);
}
