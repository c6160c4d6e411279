import type { Play, RoundHeader } from "./message.ts";

/** A round, and what one member knows of the play in it. */
export interface Candidate {
  header: RoundHeader;
  play: Play;
}

export function isSameRound(a: RoundHeader, b: RoundHeader): boolean {
  return a.number === b.number && a.seed === b.seed;
}

/** The play that has led up to a round, with its own. A round that nobody has played adds nothing. */
export function playedSoFar({ header: { history }, play }: Candidate): { rounds: number; latest: Play } {
  const { rounds, latest } = history;
  return play.ticks > 0 ? { rounds: rounds + 1, latest: play } : { rounds, latest };
}

/**
 * Positive when `a` replaces `b`. The one with more play behind it wins, so an unplayed rematch replaces a round only if
 * it has taken in all of that round's play. What a member knows only grows, so members end up agreeing.
 */
export function compareRounds(a: Candidate, b: Candidate): number {
  if (isSameRound(a.header, b.header)) return 0;
  const [first, second] = [a, b].map((candidate) => {
    const { history, number, seed } = candidate.header, { rounds, latest } = playedSoFar(candidate);
    // A party that was founded afresh and has played is not sent back to an old one by a tab that wakes up.
    const foundedAt = rounds > 0 ? history.foundedAt : -1;
    return [foundedAt, rounds, Number(latest.shared), latest.ticks, number, seed];
  });
  return first.map((value, index) => value - second[index]).find((difference) => difference !== 0)!;
}
