/** Where an ended run stands. Only certified runs rank. */
export type Standing = "certified" | "held" | "void";

export type RunStatus = "playing" | Standing;

/** What a run's standing follows from. */
export interface Findings {
  /** The run that this one copies. */
  copyOf: string | null;
  /** An operator's decision, which outweighs the copy check. */
  ruling: Standing | null;
  /** Whether its player is banned, which outweighs both. */
  banned: boolean;
}

export function standingOf({ copyOf, ruling, banned }: Findings): Standing {
  return banned ? "void" : ruling ?? (copyOf ? "held" : "certified");
}
