import { useEffect, useMemo } from "preact/hooks";
import { type ApiClient, createApiClient } from "../../shared/api/client.ts";
import type { Game } from "../../shared/engine/game.ts";
import { ghostKey, transport } from "../backend/api.ts";
import { noteSeenCourse } from "../backend/kept-runs.ts";
import { startRemembering } from "../backend/recent.ts";
import { SavedRun, type Ticket } from "../device/saved-run.ts";
import { storedPlayerId } from "../device/session.ts";
import { useRerender, useWindowEvent } from "../ui/hooks.ts";
import { RunSync } from "./run-sync.ts";

const POLL_MS = 200;
/** For this long, "Race the leader" is against the leader whom the result names. */
const GHOST_MS = 120_000;

/** Keeps a ranked run going for as long as its component is on screen. */
export function useRunSync(game: Game, ticket: Ticket, saved = new SavedRun(game.id)): RunSync {
  const rerender = useRerender();
  const sync: RunSync = useMemo(() =>
    new RunSync({
      game,
      ticket,
      saved,
      api: apiAs(ticket.playerId),
      clocks: { steadyMs: () => performance.now(), wallMs: () => Date.now() },
      onChange() {
        if (sync.run) noteSeenCourse(sync.run);
        rerender();
      },
    }), [ticket.attempt]);
  useWindowEvent("pagehide", () => sync.onPhase("paused"));
  useEffect(() => {
    sync.poll();
    const timer = setInterval(() => sync.poll(), POLL_MS);
    return () => {
      clearInterval(timer);
      sync.onPhase("paused");
    };
  }, [sync]);
  return sync;
}

/** If another tab signs in as someone else, the same attempt would start a second run, so it waits. */
function apiAs(playerId: string): ApiClient {
  const error = { code: "other_player", message: "You have signed in as someone else since this run began." };
  const refuse = () => Promise.resolve(new Response(JSON.stringify({ error }), { status: 401 }));
  const api = createApiClient((request) => storedPlayerId() === playerId ? transport(request) : refuse());
  return {
    ...api,
    async sendChunk(...request) {
      const sent = await api.sendChunk(...request), ghost = sent.ok && sent.value.ghost;
      if (ghost) startRemembering()(ghostKey(ghost.replay.game, ghost.day), ghost, GHOST_MS);
      return sent;
    },
  };
}
