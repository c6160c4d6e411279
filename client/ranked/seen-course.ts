import type { Run } from "../../shared/api/responses.ts";
import { api } from "../backend/api.ts";
import { Stored } from "../device/storage.ts";

function seenCourse(gameId: string): Stored<{ day: number; runId: string }> {
  return new Stored(`seen.${gameId}`);
}

/** Whoever has a run has seen its course, or can fetch it. Signing out does not forget that. */
export function noteSeenCourse({ game, day, id }: Run): void {
  if ((seenCourse(game).get()?.day ?? 0) <= day) seenCourse(game).set({ day, runId: id });
}

export async function hasSeenCourse(gameId: string, day: number): Promise<boolean> {
  const seen = seenCourse(gameId).get();
  if (seen?.day !== day) return false;
  // A server that has never heard of that run has another course, as after a new database at the same address.
  const run = await api.run(seen.runId);
  return run.ok || run.error.status !== 404;
}
