import { isClosed, type Moment } from "../../../shared/ranked/calendar.ts";
import { type Asker, passesGate, type Secret, STRANGER } from "../../../shared/ranked/gate.ts";
import type { Caller, Services } from "../http/context.ts";
import { ApiError } from "../http/errors.ts";
import type { Policy } from "../settings/policy.ts";
import type { GameDay } from "../store/days.ts";
import { ruleOutReopening } from "../store/run-writes.ts";
import { findOwnRun, type RunSummary } from "../store/runs.ts";

/** How the gate sees a caller whose run of the day in question is `run`. */
export function askerOf(
  policy: Policy,
  caller: Caller | undefined,
  run?: Pick<RunSummary, "ending">,
  holdsAttempt = false,
): Asker {
  if (!caller) return STRANGER;
  return { mayRank: policy.allows(caller.email), runEnded: Boolean(run?.ending), holdsAttempt };
}

export function requireGate(secret: Secret, day: number, now: Moment, asker: Asker): void {
  if (passesGate(secret, day, now, asker)) return;
  throw new ApiError(403, "gated", `Day ${day} is open. Its course and runs are shown once your own run has ended.`);
}

/** Refuses a caller who may not see that day's runs. While the day is open, it returns their own ended run. */
export async function requireInputsAccess(
  { store, policy }: Services,
  caller: Caller | undefined,
  { game, day }: GameDay,
  now: Moment,
): Promise<RunSummary | undefined> {
  const own = caller && !isClosed(day, now) ? await findOwnRun(store, caller.id, { game, day }) : undefined;
  requireGate("inputs", day, now, askerOf(policy, caller, own));
  // Whoever has seen the others' inputs must not be able to score again.
  if (own?.mayReopen && !await ruleOutReopening(store, own.id)) requireGate("inputs", day, now, STRANGER);
  return own;
}
