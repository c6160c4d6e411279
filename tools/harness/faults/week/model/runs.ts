// The model's players and runs. The model imports none of the server's logic, so a fault there is not repeated here.
import type { Input } from "../../../../../shared/engine/replay.ts";
import type { SignIn } from "../../call.ts";

export interface Player {
  id: string;
  /** A sign-in that stands for the player. There is none once they are deleted, or have joined another. */
  signIn?: SignIn;
  mailbox?: string;
  banned: boolean;
}

/** An accepted chunk: the run's length with it, when it came, and the pause that was declared by then. */
export interface Arrival {
  ticks: number;
  atMs: number;
  pausedMs: number;
  /** Whether it ended the run as `pause`, and an outage then reopened that. */
  reopened?: boolean;
}

export interface Run {
  id: string;
  attempt: string;
  player: Player;
  day: number;
  network: string;
  /** Those that its player had while its day was open. */
  mailboxes: Set<string>;
  startedMs: number;
  /** When it ended, or else was last heard from. It orders equal scores. */
  settledMs: number;
  inputs: Input[];
  arrivals: Arrival[];
  ended: boolean;
  /** It ended as `pause`, and its player has not asked for anyone's inputs since. */
  mayReopen: boolean;
  secondTry: boolean;
  /** It was found to be a second try while its day was open. */
  displaced: boolean;
  isCopy: boolean;
  banned: boolean;
  ruling: "certified" | "held" | "void" | null;
  tailAccepted: boolean;
  /** It has been ended or left at some time. An outage may have given it its time back since. */
  wasInspected: boolean;
  /** What no guarantee decides, and the model takes from the console. */
  told: { regular: boolean; signals: string[]; playing: boolean };
}

export interface Ranked {
  run: Run;
  score: number;
  rank: number;
}

export function ticksOf(run: Run): number {
  return run.arrivals.at(-1)?.ticks ?? 0;
}

export function mailboxOf(email: string): string {
  return email.toLowerCase().replace(/\+.*@/, "@");
}
