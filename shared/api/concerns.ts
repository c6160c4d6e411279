import type { RunRow } from "./operator-responses.ts";

/** Why a run is worth a look, in a few words each, the weightiest first. */
export function concernsOf(run: RunRow): string[] {
  const { claim, claimRank, score, openReports } = run;
  return [
    run.rank === 1 ? "leads" : claimRank === 1 && claim > 0 && run.status !== "playing" && "would lead",
    run.openAppeal && "appeal",
    run.banned && "banned",
    run.copyOf && "copy",
    claim > score && `late tail +${claim - score}`,
    ...run.signals.map(({ name }) => spaced(name)),
    openReports > 0 && `${openReports} report${openReports === 1 ? "" : "s"}`,
  ].flatMap((concern) => concern || []);
}

/** A code such as "accept_tail" as words. */
export function spaced(code: string): string {
  return code.replaceAll("_", " ");
}

/** Enough of an id to find it by. */
export function shortId(id: string): string {
  return id.slice(0, 8);
}
