import type { Replay } from "../../shared/engine/replay.ts";
import { api } from "../backend/api.ts";
import type { GameView } from "../games/view.ts";
import { useLoad } from "../ui/hooks.ts";
import { ShareBest } from "./share-button.tsx";

/** Shares a race against a ranked run's ghost, but only once the server has made that day's seed public. */
export function ShareIfClosed({ view, runId, replay }: { view: GameView; runId: string; replay: Replay }) {
  const { game, rules, seed } = replay;
  const [info] = useLoad(async () => {
    const named = await api.run(runId);
    return named.ok ? api.day(game, named.value.run.day) : named;
  }, [runId]);
  if (!info?.ok || info.value.seed !== seed) return null;
  const venue = { kind: "closed-daily", game, rules, seed, day: info.value.day } as const;
  return <ShareBest view={view} venue={venue} replay={replay} />;
}
