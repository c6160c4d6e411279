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
