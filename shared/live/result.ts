// What a member can truly say of a round's result, and of its own run in a round that is over.
import type { Attendance } from "./attendance.ts";
import type { Entrant } from "./entrant.ts";
import type { RoundHeader } from "./message.ts";
import type { Replica } from "./replica.ts";

export interface Doubts {
  /** Those whose score may still rise: they are in mid-run, or out of reach and may be playing unheard. */
  unfinished: Entrant[];
  /** Nobody is known to hold all of this member's run, so the others may be looking at another winner. */
  undelivered: boolean;
}

/** Why the result is provisional. Undefined when it is final. */
export function doubtsAbout(replica: Replica, { present, connected }: Attendance): Doubts | undefined {
  const unfinished = replica.round.entrants
    .filter((entrant) => !entrant.finished && (entrant.ticks > 0 || !present.includes(entrant.seat.id)));
  const undelivered = !replica.delivered && (present.length > 1 || !connected);
  return unfinished.length > 0 || undelivered ? { unfinished, undelivered } : undefined;
}

/** A run that the party moved on from before it was finished, or before it had all arrived. */
export interface LostRun {
  score: number;
  /** The score that went into the result. Undefined if none did. */
  counted?: number;
}

/** What became of this member's run, now that the party is at `next`. Undefined if it counted in full. */
export function lostRunOf({ round: { header }, self }: Replica, { history }: RoundHeader): LostRun | undefined {
  if (self.ticks === 0 || history.foundedAt !== header.history.foundedAt) return undefined;
  const counted = history.counted.find(({ id, seed }) => id === self.seat.id && seed === header.seed)?.score;
  return self.finished && counted === self.score ? undefined : { score: self.score, counted };
}
