import { isClosed, type Moment } from "../../../shared/ranked/calendar.ts";
import type { Evidence } from "../../../shared/ranked/evidence.ts";
import { judge, judgePace } from "../../../shared/ranked/judge.ts";
import { wasEndedByOutage } from "../../../shared/ranked/outages.ts";
import type { StoredOutage } from "../store/outages.ts";
import { lockRunsAcross, type RunChanges, updateRun } from "../store/run-writes.ts";
import { evidenceOf, findRuns, type Site, type StoredRun } from "../store/runs.ts";
import type { Queries } from "../store/store.ts";

/** How many runs are in memory at once. */
const RUNS_AT_ONCE = 500;

/** After an outage has been declared or withdrawn. It gives how many runs now count for more or less, or are reopened or ended. */
export async function judgeAgain(queries: Queries, site: Site, outage: StoredOutage, now: Moment): Promise<number> {
  const ids = await lockRunsAcross(queries, site.calendar, outage);
  let changed = 0;
  for (let at = 0; at < ids.length; at += RUNS_AT_ONCE) {
    for (const run of await findRuns(queries, ids.slice(at, at + RUNS_AT_ONCE))) {
      const changes = changesTo(site, run, now);
      if (Object.keys(changes).length === 0) continue;
      const { countedTicks, ending } = (await updateRun(queries, run, changes))!;
      if (countedTicks !== run.countedTicks || ending !== run.ending) changed++;
    }
  }
  return changed;
}

function changesTo(site: Site, run: StoredRun, now: Moment): RunChanges {
  const evidence = evidenceOf(site, run);
  const reopening = isClosed(run.day, now) ? {} : reopeningOf(run, evidence);
  const pace = judgePace(evidence, run.ticks);
  if (pace.countedTicks === run.countedTicks && pace.lateMs === run.cut?.lateMs) return reopening;
  const { score, countedTicks, cut, finished } = judge(evidence);
  return { ...reopening, score, countedTicks, cut, finished };
}

/** A declaration can reopen a run that ended as "pause", and its withdrawal ends that run again unless it has gone on. */
function reopeningOf({ ending, mayReopen, reopened }: StoredRun, evidence: Evidence): RunChanges {
  const last = evidence.stamps.length - 1;
  if (mayReopen && wasEndedByOutage(evidence)) return { ending: null, mayReopen: false, reopened: [...reopened, last] };
  if (ending || reopened.at(-1) !== last || wasEndedByOutage(evidence)) return {};
  return { ending: "pause", mayReopen: true, reopened: reopened.slice(0, -1) };
}
