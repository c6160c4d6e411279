// The ranked runs that this device has begun and the server may not have all of.
import type { DayInfo, Run } from "../../shared/api/responses.ts";
import { storedPlayerId } from "../device/session.ts";
import { Stored } from "../device/storage.ts";
import { SavedRun, type Ticket } from "../device/saved-run.ts";

export interface KeptRun {
  ticket: Ticket;
  saved: SavedRun;
}

/** The attempts of runs that have made way for a later day's, and can only be sent. */
export function shelf(gameId: string): Stored<string[]> {
  return new Stored(`run.${gameId}.shelf`);
}

export function onShelf(gameId: string, attempt: string): SavedRun {
  return new SavedRun(`${gameId}.${attempt}`);
}

function ownRunIn(saved: SavedRun): KeptRun | undefined {
  const ticket = saved.ticket.get();
  return ticket && ticket.playerId === storedPlayerId() && ticket.pause !== "spent" ? { ticket, saved } : undefined;
}

/** The player's latest run, unless its pause is spent. Until its ticket has a `runId`, the server may never have heard of it. */
export function latestRun(gameId: string): KeptRun | undefined {
  return ownRunIn(new SavedRun(gameId));
}

export function shelvedRuns(gameId: string): KeptRun[] {
  return (shelf(gameId).get() ?? []).flatMap((attempt) => ownRunIn(onShelf(gameId, attempt)) ?? []);
}

/** Whether this device's run of that day has ended as `pause`. It is kept in case an outage reopens it. */
export function isOutOfPause(gameId: string, day: number): boolean {
  const ticket = new SavedRun(gameId).ticket.get();
  return ticket?.day === day && ticket.pause === "spent";
}

/** Brings a run whose pause was spent back into play, if the server says that the player's `run` has no ending. */
export function noteReopened(run: Run): void {
  const stored = new SavedRun(run.game).ticket;
  if (run.ending || stored.get()?.runId !== run.id || !isOutOfPause(run.game, run.day)) return;
  // The run may have come along to another sign-in meanwhile.
  stored.set({ ...stored.get()!, playerId: storedPlayerId()!, pause: "given_back" });
}

/** Learns from the server what became of a start whose reply never came, or that a kept run is a second try. */
export function settleTicket(gameId: string, { day, run, now, endsAt }: DayInfo): void {
  const { ticket, saved } = latestRun(gameId) ?? {};
  if (!saved || ticket?.day !== day) return;
  if (ticket.runId) {
    if (run && run.id !== ticket.runId) saved.clear();
  } else if (run && !run.ending) saved.ticket.set({ ...ticket, runId: run.id });
  else if (run || Date.parse(now) >= Date.parse(endsAt)) saved.clear();
}
