import type { Action } from "../../shared/ranked/rulings.ts";
import type { Flight } from "../autopilot/fly.ts";
import type { Pace } from "./ranked-run.ts";

export interface Role {
  name: string;
  /** How it steers, with a hand's timing noise unless it is `exact`. */
  flies?: Pick<Flight, "seconds" | "skill" | "daring"> & { exact?: boolean };
  /** In place of flying: gives up to get through the gate, or plays the ghost that this got, as it is or nudged. */
  trick?: "scout" | "copy" | "near copy";
  /** Steers for longer if need be, until its run is long enough for the copy check to know a copy of it. */
  worthCopying?: true;
  pace?: Pace;
  /** Bots play from an address of their own, unless they name another bot's. */
  networkOf?: string;
  /** What it says when its run is held or cut short. */
  appeal?: string;
  /** Another bot that it complains about. */
  reports?: { name: string; about: "run" | "name"; text: string };
  /** What the operator bot decided about its run of the closed day. */
  ruled?: { action: Action; reason: string };
}

const SLOWDOWN = 2;
const OUTAGE = { fromMs: 5_000, untilMs: 90_000 };

/** In the order that they play. None steers for much more than a minute, so a newcomer can hope to beat them. */
export const CAST: readonly Role[] = [
  { name: "Comet", flies: { seconds: 50, daring: true }, worthCopying: true },
  { name: "Pebble", flies: { seconds: 3, skill: "weak" } },
  {
    name: "Juniper",
    flies: { seconds: 38 },
    reports: { name: "Metronome", about: "run", text: "Nobody's timing is that even." },
  },
  { name: "Biscuit", flies: { seconds: 8, skill: "weak" } },
  {
    name: "Marlin",
    flies: { seconds: 27, daring: true },
    reports: { name: "Buy Gold Now", about: "name", text: "This name is an advert." },
  },
  { name: "Buy Gold Now", flies: { seconds: 14, skill: "weak" } },
  { name: "Saffron", flies: { seconds: 20 } },
  {
    // Honest, but offline for so long that the end of its run arrives too late to count.
    name: "Tunnel",
    flies: { seconds: 58 },
    pace: (playedMs) => ({ elapsedMs: playedMs > OUTAGE.fromMs ? OUTAGE.untilMs : playedMs, pausedMs: 0 }),
    appeal: "My train went into a tunnel, and I played on.",
    ruled: { action: "accept_tail", reason: "One outage, and the rest arrived together." },
  },
  { name: "Slow-mo", flies: { seconds: 60 }, pace: (playedMs) => ({ elapsedMs: playedMs * SLOWDOWN, pausedMs: 0 }) },
  {
    // Plays slowly too, and declares the difference as pauses.
    name: "Stutter",
    flies: { seconds: 42 },
    pace: (playedMs) => ({ elapsedMs: playedMs * SLOWDOWN, pausedMs: playedMs * (SLOWDOWN - 1) }),
  },
  { name: "Scout", trick: "scout" },
  {
    name: "Copycat",
    trick: "copy",
    networkOf: "Scout",
    appeal: "It is a coincidence.",
    ruled: { action: "void", reason: "Every input is the same as in an earlier run." },
  },
  { name: "Echo", trick: "near copy" },
  {
    name: "Metronome",
    flies: { seconds: 60, daring: true, exact: true },
    ruled: { action: "void", reason: "The timing is a program's." },
  },
];
