import { isClosed } from "./calendar.ts";

/** Who is asking about one game on one day. */
export interface Asker {
  /** Whether the community lets them play ranked. */
  mayRank: boolean;
  /** Their run of that game and day. "holding" is one being played, asked about with its attempt id. */
  run: "none" | "playing" | "holding" | "ended";
}

export const STRANGER: Asker = { mayRank: false, run: "none" };

/** What is asked for: the seed with the asker's own inputs, or anyone's inputs. */
export type Secret = "course" | "inputs";

/** The gate. A day's inputs and seed go only to someone who can no longer score on it, or is playing that course. */
export function passesGate(secret: Secret, day: number, nowMs: number, asker: Asker): boolean {
  if (isClosed(day, nowMs)) return true;
  return asker.mayRank && (asker.run === "ended" || (asker.run === "holding" && secret === "course"));
}
