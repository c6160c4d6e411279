import type { Replay } from "../../shared/engine/replay.ts";
import { isClosed } from "../../shared/ranked/calendar.ts";
import { api } from "../backend/api.ts";
import { nowMs } from "../backend/today.ts";
import type { GameView } from "../games/view.ts";
import { useLoad } from "../ui/hooks.ts";
import { ShareBest } from "./share-button.tsx";

/** Shares a race against a ranked run's ghost, but only once the server has made that day's seed public. */
export function ShareIfClosed({ view, day, replay }: { view: GameView; day: number; replay: Replay }) {
  const { game, rules, seed } = replay;
  // Every try has its own result panel, and on an open day there is no need to ask for each.
  const [info] = useLoad(async () => isClosed(day, nowMs()) ? await api.day(game, day) : undefined, [game, day]);
  if (!info?.ok || info.value.seed !== seed) return null;
  return <ShareBest view={view} venue={{ kind: "closed-daily", game, rules, seed, day }} replay={replay} />;
}
