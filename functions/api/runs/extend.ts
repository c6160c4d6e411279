import { isClosed, type Moment } from "../../../shared/ranked/calendar.ts";
import type { Extension } from "../../../shared/ranked/chunk.ts";
import { traceOf } from "../../../shared/ranked/copies.ts";
import { lastStamp } from "../../../shared/ranked/evidence.ts";
import { fingerprintsOf } from "../../../shared/ranked/fingerprints.ts";
import { leftAfterMs } from "../../../shared/ranked/left.ts";
import { tooLateFromMs } from "../../../shared/ranked/outages.ts";
import type { Services } from "../http/context.ts";
import { ApiError } from "../http/errors.ts";
import { packInputs, packStamps } from "../store/packing.ts";
import { type RunChanges, updateRun } from "../store/run-writes.ts";
import type { StoredRun } from "../store/runs.ts";
import { inspect } from "./inspect.ts";

/**
 * Stores a run with one more chunk in it, in one write. Undefined if the run has changed since it was read.
 * In mid-run the chunk is only appended. It is inspected first if it ends the run, or if the run has a status already.
 */
export async function extendRun(services: Services, run: StoredRun, extension: Extension, now: Moment) {
  const { evidence, verdict, ending } = extension;
  const { score, ticks, countedTicks, cut, finished } = verdict;
  const appended: RunChanges = {
    inputs: packInputs(evidence.inputs),
    stamps: packStamps(evidence.stamps),
    // What arrives after the close must not move the run among its equals on the board.
    settledMs: isClosed(run.day, now) ? run.settledMs : now.ms,
    leftAtMs: run.startedMs + leftAfterMs(evidence, lastStamp(evidence)[1]),
    score,
    ticks,
    countedTicks,
    cut,
    finished,
  };
  const trace = traceOf(evidence, verdict, run.startedMs);
  const fingerprints = fingerprintsOf(run.game, trace, run.thresholds.copyMatch, run.ticks);
  if (!ending && !run.inspected) return services.appendChunk(run, appended, { fingerprints });

  const { findings, ownerIds } = await inspect(services, run, extension, trace);
  const isFinal = run.inspected && lastStamp(evidence)[1] >= tooLateFromMs(evidence);
  if (isFinal && (findings.copyOf !== run.copyOf || findings.machineLike !== run.machineLike)) {
    throw new ApiError(
      409,
      "ended",
      "This run's day has closed, and the rest of it would change what its checks found.",
    );
  }
  const changes = { ...appended, ...!isFinal && findings, ending, mayReopen: ending === "pause" };
  const written = await updateRun(services.store, run, changes, { fingerprints, comparedIds: ownerIds });
  if (written) services.alerts.runInspected(run.id);
  return written;
}
