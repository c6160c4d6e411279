import type { Flight } from "../autopilot/fly.ts";
import type { Pace } from "./ranked-run.ts";

export interface Role {
  name: string;
  /** How it steers, with a hand's timing noise unless it is `exact`. */
  flies?: Pick<Flight, "seconds" | "skill" | "daring"> & { exact?: boolean };
  /** In place of flying: gives up to get through the gate, or plays the ghost that this got. */
  trick?: "scout" | "copy";
  pace?: Pace;
  /** Bots play from an address of their own, unless they name another bot's. */
  networkOf?: string;
}

const HALF_SPEED = 2;
const OUTAGE = { fromMs: 5_000, untilMs: 90_000 };

/** In the order that they play. None steers for much over a minute, so a newcomer can hope to beat them. */
export const CAST: readonly Role[] = [
  { name: "Comet", flies: { seconds: 52, daring: true } },
  { name: "Pebble", flies: { seconds: 3, skill: "weak" } },
  { name: "Juniper", flies: { seconds: 38 } },
  { name: "Biscuit", flies: { seconds: 8, skill: "weak" } },
  { name: "Marlin", flies: { seconds: 27, daring: true } },
  { name: "Tumble", flies: { seconds: 14, skill: "weak" } },
  { name: "Saffron", flies: { seconds: 20 } },
  {
    // Honest, but offline for so long that the end of its run arrives too late to count.
    name: "Tunnel",
    flies: { seconds: 58 },
    pace: (playedMs) => ({ elapsedMs: playedMs > OUTAGE.fromMs ? OUTAGE.untilMs : playedMs, pausedMs: 0 }),
  },
  { name: "Metronome", flies: { seconds: 46, exact: true } },
  { name: "Slow-mo", flies: { seconds: 60 }, pace: (playedMs) => ({ elapsedMs: playedMs * HALF_SPEED, pausedMs: 0 }) },
  {
    // Plays at half speed too, and declares the difference as pauses.
    name: "Stutter",
    flies: { seconds: 42 },
    pace: (playedMs) => ({ elapsedMs: playedMs * HALF_SPEED, pausedMs: playedMs }),
  },
  { name: "Scout", trick: "scout" },
  { name: "Copycat", trick: "copy", networkOf: "Scout" },
];
