import type { Replay } from "../../../shared/engine/replay.ts";

export interface Golden {
  name: string;
  replay: Replay;
  /** From the replay's trace: the last hash of each `CHECKPOINT_TICKS`, and of the run. */
  checkpoints: number[];
}

export const CHECKPOINT_TICKS = 300;
export const GOLDENS_URL = new URL("./replays.jsonl", import.meta.url);

export function readGoldens(): Golden[] {
  return Deno.readTextFileSync(GOLDENS_URL).split("\n").filter(Boolean).map((line) => JSON.parse(line));
}

export function checkpointsOf(hashes: readonly number[]): number[] {
  return hashes.filter((_, tick) => (tick + 1) % CHECKPOINT_TICKS === 0 || tick === hashes.length - 1);
}
