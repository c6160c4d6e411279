import { isClosed, type Moment } from "../../../shared/ranked/calendar.ts";
import { judge, judgePace } from "../../../shared/ranked/judge.ts";
import { isOutOfPause } from "../../../shared/ranked/outages.ts";
import type { StoredOutage } from "../store/outages.ts";
import { lockRunsAcross, type RunChanges, updateRun } from "../store/run-writes.ts";
import { evidenceOf, findRuns, type Site, type StoredRun } from "../store/runs.ts";
import type { Queries } from "../store/store.ts";

/** How many runs are in memory at once. */
const RUNS_AT_ONCE = 500;

/** After an outage has been declared or withdrawn. It gives how many runs now count for more or less, or can go on. */
export async function judgeAgain(queries: Queries, site: Site, outage: StoredOutage, now: Moment): Promise<number> {
  const ids = await lockRunsAcross(queries, site.calendar, outage);
  let changed = 0;
  for (let at = 0; at < ids.length; at += RUNS_AT_ONCE) {
    for (const run of await findRuns(queries, ids.slice(at, at + RUNS_AT_ONCE))) {
      const changes = changesTo(site, run, now);
      // Without the outage, the run may have been left sooner.
      if (outage.withdrawn && !run.inspected) changes.leftAtMs = 0;
      if (Object.keys(changes).length === 0) continue;
      const { countedTicks, ending } = (await updateRun(queries, run, changes))!;
      if (countedTicks !== run.countedTicks || ending !== run.ending) changed++;
    }
  }
  return changed;
}

function changesTo(site: Site, run: StoredRun, now: Moment): RunChanges {
  const evidence = evidenceOf(site, run);
  const reopening = run.mayReopen && !isClosed(run.day, now) && !isOutOfPause(evidence)
    ? { ending: null, mayReopen: false, reopened: [...run.reopened, evidence.stamps.length - 1] }
    : {};
  const pace = judgePace(evidence, run.ticks);
  if (pace.countedTicks === run.countedTicks && pace.lateMs === run.cut?.lateMs) return reopening;
  const { score, countedTicks, cut, finished } = judge(evidence);
  return { ...reopening, score, countedTicks, cut, finished };
}
