import type { DayInfo, RunAnswer } from "../../shared/api/responses.ts";
import type { Game } from "../../shared/engine/game.ts";
import { fail, ok, type Result } from "../../shared/engine/result.ts";
import { ensurePlayer } from "../account/player.ts";
import { api } from "../backend/api.ts";
import { randomUuid } from "../device/random.ts";
import { catalogue } from "../view/site-games.ts";
import { LATE_RUN_DAYS } from "../../shared/ranked/chunk.ts";
import { onShelf, shelf } from "../backend/kept-runs.ts";
import { SavedRun, type Ticket } from "../device/saved-run.ts";

/** Today's ticket for this player: the one that the device already has, from any tab or press, or else a new one. */
export async function takeTicket(game: Game, { day, rules }: DayInfo): Promise<Result<Ticket>> {
  if (!catalogue.find(game.id, rules).ok) {
    return fail("stale_client", "Today's course needs a newer version of this site. Reload the page.");
  }
  const player = await ensurePlayer();
  if (!player.ok) return player;
  const saved = new SavedRun(game.id);
  const held = saved.ticket.get();
  const isHeld = held?.playerId === player.value && held.day === day;
  if (isHeld && held.runId) return ok(held);
  if (!isHeld) makeWayFor(game.id, day);
  // The time of the press stands in for the start, in case the server's reply is lost.
  const attempt = isHeld ? held.attempt : randomUuid();
  const ticket = { attempt, playerId: player.value, day, rules, beganAtMs: Date.now() };
  saved.ticket.set(ticket);
  return ok(ticket);
}

/** Ends today's run with what the server has, starting it first if need be. That opens the gate. */
export async function giveUpToday(game: Game, today: DayInfo): Promise<Result<RunAnswer>> {
  if (today.run) return api.giveUp(today.run.id);
  const ticket = await takeTicket(game, today);
  if (!ticket.ok) return ticket;
  const { attempt, day, rules } = ticket.value;
  const started = await api.start(game.id, day, { attempt, rules });
  return started.ok ? api.giveUp(started.value.run.id) : started;
}

/** Empties the latest run's place for a run of `day`. What was there, whoever's, is kept while the server will take it. */
function makeWayFor(gameId: string, day: number): void {
  const attempts = (shelf(gameId).get() ?? []).filter((attempt) => {
    const saved = onShelf(gameId, attempt);
    if ((saved.ticket.get()?.day ?? -Infinity) + LATE_RUN_DAYS + 1 >= day) return true;
    saved.clear();
  });
  const latest = new SavedRun(gameId), ticket = latest.ticket.get(), progress = latest.load();
  latest.clear();
  if (ticket?.runId && ticket.pause !== "spent") {
    const saved = onShelf(gameId, ticket.attempt);
    saved.ticket.set(ticket);
    saved.save(progress);
    attempts.push(ticket.attempt);
  }
  shelf(gameId).set(attempts.length > 0 ? attempts : undefined);
}
