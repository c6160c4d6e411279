import { useMemo, useState } from "preact/hooks";
import { calendar, nowMs } from "../backend/today.ts";
import { useReturnToPage } from "../ui/hooks.ts";
import { catalogue } from "../view/site-games.ts";
import { deviceDays } from "./device-record.ts";
import { Week } from "./week.tsx";

/** The last seven days on a site with no backend. Any of them can be played on any date, so they go by number. */
export function DeviceWeek({ gameId, today }: { gameId: string; today: number }) {
  // Another tab may have been played in meanwhile.
  const [returns, setReturns] = useState(0);
  useReturnToPage(() => setReturns(returns + 1));
  const { runs, totals } = useMemo(
    () => deviceDays({ catalogue, calendar, nowMs: nowMs() }, gameId),
    [gameId, today, returns],
  );
  const dates = [6, 5, 4, 3, 2, 1, 0].map((ago) => today - ago).filter((day) => day >= 1)
    .map((day) => ({ label: `#${day}`, day, runs: runs.filter((run) => run.day === day) }));
  return <Week days={{ gameId, standalone: true }} dates={dates} best={totals.best} />;
}
