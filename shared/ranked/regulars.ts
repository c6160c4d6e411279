import type { Findings } from "./status.ts";

/** A regular has a certified score above 0, in any game, on this many of the days before. */
export const REGULAR = { days: 3, ofLastDays: 30 };

/** A game's day is guarded if this many regulars had certified runs of it the day before. */
export const REGULARS_TO_GUARD = 10;

/** What decides whether a run may lead a guarded day. */
export interface Credentials extends Pick<Findings, "ruling"> {
  /** Whether its player was a regular as it began. */
  regular: boolean;
  /** Whether the checks raised a signal. Only an operator's certifying answers one. */
  signalled: boolean;
}

/** The column `may_lead` of ghostlap.runs decides this for the server. An audit cannot take its word, and asks here. */
export function mayLead({ regular, signalled, ruling }: Credentials): boolean {
  return ruling === "certified" || (regular && !signalled);
}
