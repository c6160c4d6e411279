import type { DayInfo } from "../../shared/api/responses.ts";
import type { Replay } from "../../shared/engine/replay.ts";
import { api } from "../backend/api.ts";
import type { GameView } from "../games/view.ts";
import { useLoad } from "../ui/hooks.ts";
import { ShareBest } from "./share-button.tsx";

/** By run id. Every try has its own result panel, and the server need not be asked for each. */
const days = new Map<string, DayInfo>();

/** Shares a race against a ranked run's ghost, but only once the server has made that day's seed public. */
export function ShareIfClosed({ view, runId, replay }: { view: GameView; runId: string; replay: Replay }) {
  const { game, rules, seed } = replay;
  const [info] = useLoad(() => dayOf(runId), [runId]);
  if (info?.seed !== seed) return null;
  return <ShareBest view={view} venue={{ kind: "closed-daily", game, rules, seed, day: info.day }} replay={replay} />;
}

async function dayOf(runId: string): Promise<DayInfo | undefined> {
  if (days.has(runId)) return days.get(runId);
  const named = await api.run(runId);
  const info = named.ok ? await api.day(named.value.run.game, named.value.run.day) : named;
  if (info.ok) days.set(runId, info.value);
  return days.get(runId);
}
