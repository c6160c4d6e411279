import type { Moment } from "../../../shared/ranked/calendar.ts";
import { leftAfterMs } from "../../../shared/ranked/left.ts";
import type { Services } from "../http/context.ts";
import { ApiError } from "../http/errors.ts";
import { findLeftRuns, nextLeftAtMs } from "../store/inspection.ts";
import { updateRun } from "../store/run-writes.ts";
import { evidenceOf, type StoredRun } from "../store/runs.ts";
import { inspectAsItStands } from "./inspect.ts";

/** A run that starts meanwhile cannot be left this soon, so asking no more often misses none. */
const ASK_EVERY_MS = 10_000;
/** One request does no more than this. The next goes on from there. */
const RUNS_AT_ONCE = 16;
const MOST_ROUNDS = 32;
/** A run that cannot be judged here, such as one with newer rules, must not keep the others waiting. */
const TRY_AGAIN_MS = 60_000;

/**
 * Nothing needs a scheduler, so the first request after a run has been left inspects it. The request waits for that,
 * so that no answer shows a day without the runs that count on it.
 */
export function createLeftRunInspector(services: Services): (now: Moment) => Promise<void> {
  const { store, noteRequest, alerts } = services;
  let quiet = { fromMs: 0, untilMs: 0 };
  let inspecting: Promise<void> | undefined;

  /** A run that has changed meanwhile is either inspected or going on, so a write that fails needs no retry. */
  async function inspectIfLeft(run: StoredRun, now: Moment): Promise<unknown> {
    const leftAtMs = run.startedMs + leftAfterMs(evidenceOf(services, run), now.ms - run.startedMs);
    if (leftAtMs > now.ms) return updateRun(store, run, { leftAtMs });
    if (await updateRun(store, run, await inspectAsItStands(services, run))) alerts.runInspected(run.id);
  }

  async function inspectAll(now: Moment): Promise<void> {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const nextMs = await nextLeftAtMs(store) ?? Infinity;
      quiet = { fromMs: now.ms - ASK_EVERY_MS, untilMs: Math.min(nextMs, now.ms + ASK_EVERY_MS) };
      if (nextMs > now.ms) return;
      // An outage that has only just ended may excuse these runs' silence.
      await noteRequest(now.ms);
      const runs = await findLeftRuns(store, now.ms, RUNS_AT_ONCE);
      if (runs.length === 0) return;
      for (const run of runs) {
        await inspectIfLeft(run, now).catch((error) => {
          if (error instanceof ApiError) throw error;
          return updateRun(store, run, { leftAtMs: now.ms + TRY_AGAIN_MS });
        });
      }
    }
  }

  return async (now) => {
    // Work that is under way may have begun too early to cover this request.
    for (let turns = 0; turns < 2 && (now.ms < quiet.fromMs || now.ms >= quiet.untilMs); turns++) {
      await (inspecting ??= inspectAll(now).finally(() => inspecting = undefined));
    }
  };
}
