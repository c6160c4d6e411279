// What a host does about faults: it survives them, and its log keeps room for them.
import { isoTime } from "../../shared/ranked/calendar.ts";
import { describeFault, type LogLine } from "./middleware/report.ts";

type Log = (line: LogLine) => void;

/** Supabase takes 100 lines in 10 s. Refusals may fill half of that, so a flood of them hides no fault. */
const REFUSALS = { most: 50, windowMs: 10_000 };

export function refusalsAndFaults(log: Log, clock: () => number): Log {
  let window = 0;
  let refusals = 0;
  return (line) => {
    if (line.status < 400) return;
    const present = Math.floor(clock() / REFUSALS.windowMs);
    if (present !== window) [window, refusals] = [present, 0];
    if (line.status >= 500 || ++refusals <= REFUSALS.most) log(line);
  };
}

/** An error that nothing catches would end the process, and every request in it. */
export function surviveStrayErrors(log: Log): void {
  function logInstead(event: Event, error: unknown): void {
    event.preventDefault();
    const time = isoTime(Date.now());
    log({ time, method: "", route: "", status: 500, ms: 0, code: "uncaught", fault: describeFault(error) });
  }
  addEventListener("unhandledrejection", (event) => logInstead(event, event.reason));
  addEventListener("error", (event) => logInstead(event, event.error));
}
