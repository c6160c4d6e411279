/** The status of a run that has ended or been left. Only certified runs rank. */
export type Outcome = "certified" | "held" | "void";

export type RunStatus = "playing" | Outcome;

/** What a run's outcome follows from. */
export interface Findings {
  /** The run that this one copies. */
  copyOf: string | null;
  /** Whether its timing is plainly a machine's. Version 1 of the archive lacks it, as its days have no such check. */
  machineLike?: boolean;
  /** An operator's decision, which outweighs the checks. */
  ruling: Outcome | null;
  /** Whether its player is banned, which outweighs both. */
  banned: boolean;
  /** Whether it is a second try that came to light while its day was open, which nothing outweighs. */
  displaced?: boolean;
}

/** The column `status` of ghostlap.runs decides this for the server. An audit cannot take its word, and asks here. */
export function outcomeOf({ copyOf, machineLike, ruling, banned, displaced }: Findings): Outcome {
  return banned || displaced ? "void" : ruling ?? (copyOf || machineLike ? "held" : "certified");
}

/** Why a run is held, with a sentence for its player. */
export interface Hold {
  cause: "copy" | "machine" | "operator";
  reason: string;
}

const HOLD_REASONS: Record<Hold["cause"], string> = {
  copy: "Many of this run's presses match those of a run that arrived earlier, so it waits for a person to check it.",
  machine: "This run's presses are timed as evenly as a program's, so it waits for a person to check it. " +
    "If you are trying the API with the autopilot, add --jitter to give it a person's timing.",
  operator: "An operator has set this run aside for a closer look.",
};

/** Why a run is held. */
export function holdOf({ copyOf, ruling }: Pick<Findings, "copyOf" | "ruling">): Hold {
  const cause = ruling ? "operator" : copyOf ? "copy" : "machine";
  return { cause, reason: HOLD_REASONS[cause] };
}
