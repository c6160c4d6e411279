import type { CopyMatch, Game } from "../engine/game.ts";

/** Every figure that a verdict depends on. A ranked day stores those that it opened with, and keeps them. */
export interface Thresholds {
  /** Pause time allowed in all. Past it, the run ends where it stands. */
  maxPausedMs: number;
  /** A chunk is on pace while its lag is at most `lagMs` plus `lagPercent` of the play time. */
  lagMs: number;
  lagPercent: number;
  /** How much play counts past the last on-pace chunk. It covers a crash during an outage. */
  graceMs: number;
  /** How far play time may be ahead of the server's clock. */
  maxAheadMs: number;
}

export const THRESHOLDS: Thresholds = {
  maxPausedMs: 120_000,
  lagMs: 3_000,
  lagPercent: 3,
  graceMs: 40_000,
  maxAheadMs: 2_000,
};

/** How much play a client sends at a time. */
export const CHUNK_INTERVAL_MS = 5_000;

export interface DayThresholds extends Thresholds {
  copyMatch: CopyMatch;
}

/** What a day of this game opens with. */
export function thresholdsFor(game: Game): DayThresholds {
  return { ...THRESHOLDS, copyMatch: game.copyMatch };
}

/** When each signal is raised. No verdict depends on these, so a day does not store them. */
export const SIGNAL_THRESHOLDS = {
  /** machine_timing: this share of at least this many pairs of presses. */
  machinePercent: 46,
  machinePairs: 200,
  /** impossible_pause: a client dates the start from when it sent the request, which can take up to 10 s to arrive. */
  impossiblePauseMs: 11_000,
  /** scattered_pause: at least this many chunks, and half of the run's, each declare this much more. */
  scatteredChunks: 6,
  scatteredPauseMs: 200,
  /** scouted: a run shorter than this fetched a ghost this recently, and the score is this share of the leader's. */
  scoutPlayMs: 15_000,
  scoutedWithinMs: 3 * 3_600_000,
  scoutedScorePercent: 75,
};
