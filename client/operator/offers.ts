import type { RunCase } from "../../shared/api/operator-responses.ts";
import type { Action } from "../../shared/ranked/rulings.ts";

export const ACTION_LABELS: Record<Action, string> = {
  certify: "Certify",
  hold: "Hold",
  void: "Void",
  lift: "Lift ruling",
  accept_tail: "Accept tail",
  cut_tail: "Cut tail",
  reset_name: "Reset name",
  restore_name: "Restore name",
  ban: "Ban",
  unban: "Unban",
  dismiss: "Dismiss",
  reopen: "Reopen",
};

export const MISTAKE = "The earlier ruling was a mistake.";
const FAIR = "Reviewed, and found fair.";
const TAIL_STAYS_CUT = "Reviewed. The part that arrived late does not count.";
const COPIED = "The inputs copy another player's run.";
const SCRIPTED = "The run was played by a program.";
const SLOWED = "The run was not played at full speed.";

/** A ruling that can be made on a run as it stands. */
export interface Offer {
  action: Action;
  key?: string;
  /** For the player to read, the likeliest first. */
  reasons: string[];
}

export function offersFor({ run, formerName }: RunCase): Offer[] {
  const signalled = (...names: string[]) => run.signals.some(({ name }) => names.includes(name));
  const likeliest = run.copyOf || signalled("near_match") ? COPIED : signalled("machine_timing") ? SCRIPTED : SLOWED;
  const cheats = [
    ...new Set([run.copyOf || run.cut || run.signals.length > 0 ? likeliest : SCRIPTED, COPIED, SCRIPTED, SLOWED]),
  ];
  const hasEnded = run.status !== "playing", hasPleas = run.openAppeal || run.openReports > 0;
  const offer = (isPossible: unknown, action: Action, key: string | undefined, ...reasons: string[]) =>
    isPossible ? [{ action, key, reasons }] : [];
  const nameIsReset = formerName !== null;
  return [
    ...offer(hasEnded && run.ruling !== "certified", "certify", "c", run.claim > run.score ? TAIL_STAYS_CUT : FAIR),
    ...offer(hasEnded && run.ruling !== "held", "hold", "h", "This run needs a closer look."),
    ...offer(hasEnded && run.ruling !== "void", "void", "v", ...cheats),
    ...offer(run.ruling, "lift", undefined, MISTAKE),
    ...offer(hasEnded && run.cut, "accept_tail", "t", "The delay looks like a network outage."),
    ...offer(run.tailAccepted, "cut_tail", "t", SLOWED, MISTAKE),
    ...offer(hasPleas, "dismiss", "d", "Reviewed. The decision stands."),
    ...offer(true, "reset_name", "n", "The name is offensive.", "The name poses as someone else."),
    ...offer(nameIsReset, "restore_name", undefined, MISTAKE),
    ...offer(!run.banned, "ban", "b", "Repeated cheating.", ...cheats),
    ...offer(run.banned, "unban", "b", "The ban has been lifted.", MISTAKE),
  ];
}
