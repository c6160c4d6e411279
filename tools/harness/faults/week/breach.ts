import { isDeepStrictEqual } from "node:util";

export const GUARANTEES = [
  "One try",
  "The gate",
  "Closed is closed",
  "Joining gains nothing today",
  "Extra members gain nothing",
  "One answer",
  "Time is excused only to a run that lost it",
  "Acknowledged is kept",
] as const;

export type Guarantee = typeof GUARANTEES[number];

export function ensure(guarantee: Guarantee, holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(`Guarantee ${GUARANTEES.indexOf(guarantee) + 1} (${guarantee}) is broken: ${otherwise}`);
}

export function ensureSame(guarantee: Guarantee, what: string, shown: unknown, expected: unknown): void {
  if (isDeepStrictEqual(shown, expected)) return;
  ensure(guarantee, false, `${what}\n  shown    ${JSON.stringify(shown)}\n  expected ${JSON.stringify(expected)}`);
}
