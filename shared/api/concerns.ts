import type { RunRow } from "./operator-responses.ts";

export const NO_MATCH = "No runs. A search takes the start of a present name, or 8 or more characters of an id.";

/** Why a run is worth a look, in a few words each, the weightiest first. */
export function concernsOf(run: RunRow): string[] {
  const { claim, claimRank, score, openReports } = run;
  return [
    run.rank === 1
      ? "leads"
      : claimRank === 1 && claim > 0 && ["certified", "held"].includes(run.status) && "would lead",
    run.openAppeal && "appeal",
    run.banned && "banned",
    run.copyOf && "copy",
    claim > score && `late tail +${claim - score}`,
    ...run.signals.map(({ name }) => spaced(name)),
    openReports > 0 && `${openReports} report${openReports === 1 ? "" : "s"}`,
  ].flatMap((concern) => concern || []);
}

/** What certifying a run leaves as it was, which an operator could miss. */
export function limitsOfCertifying({ claim, score, banned }: RunRow): string[] {
  return [
    claim > score && `Its late tail stays cut: ${score} counts, and not ${claim}, unless the tail is accepted.`,
    banned && "It stays off the board while its player is banned.",
  ].flatMap((limit) => limit || []);
}

/** A code such as "accept_tail" as words. */
export function spaced(code: string): string {
  return code.replaceAll("_", " ");
}

/** Enough of an id to find it by. */
export function shortId(id: string): string {
  return id.slice(0, 8);
}
