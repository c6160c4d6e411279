import type { Input } from "../../shared/engine/replay.ts";
import { Stored, type TextStore } from "./storage.ts";

/** The right to one ranked run. It is stored before the first request, so no lost reply can cost the run. */
export interface Ticket {
  attempt: string;
  playerId: string;
  day: number;
  rules: number;
  /** Set once the server has answered. */
  runId?: string;
  /** Lets the run go on after a reload while the server does not answer. */
  seed?: number;
  /** When the run began, by the device's own clock. Good for a reminder, and for nothing that counts. */
  beganAtMs?: number;
  /** "spent" once the run has ended as `pause`, and "given_back" if an outage has reopened it since. */
  pause?: "spent" | "given_back";
}

export interface Progress {
  inputs: readonly Input[];
  tick: number;
  ended: boolean;
}

/** A game's ranked run in the browser's storage, from its start until the server has all of it. */
export class SavedRun {
  readonly ticket: Stored<Ticket>;
  /** The tab that may play. */
  readonly holder: Stored<string>;
  // These two are apart because the position is written on every frame, and the inputs only when they change.
  readonly #inputs: Stored<readonly Input[]>;
  readonly #position: Stored<Omit<Progress, "inputs">>;
  /** The last input in storage, which a recorder may yet replace. Null when that is not known. */
  #lastSaved: Input | undefined | null = null;

  constructor(gameId: string, store?: TextStore) {
    this.ticket = new Stored(`run.${gameId}`, store);
    this.holder = new Stored(`run.${gameId}.holder`, store);
    this.#inputs = new Stored(`run.${gameId}.inputs`, store);
    this.#position = new Stored(`run.${gameId}.position`, store);
  }

  get position(): Omit<Progress, "inputs"> {
    return this.#position.get() ?? { tick: 0, ended: false };
  }

  load(): Progress {
    this.#lastSaved = null;
    return { ...this.position, inputs: this.#inputs.get() ?? [] };
  }

  save({ inputs, tick, ended }: Progress): void {
    if (inputs.at(-1) !== this.#lastSaved) this.#inputs.set(inputs);
    this.#lastSaved = inputs.at(-1);
    this.#position.set({ tick, ended });
  }

  clear(): void {
    for (const part of [this.ticket, this.holder, this.#inputs, this.#position]) part.set(undefined);
  }
}
