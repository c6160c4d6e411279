import type { Game } from "../../shared/engine/game.ts";
import { playMs } from "../../shared/ranked/pace.ts";

/** All of a run's time that was not play is pause. */
export function pausedMsOf(game: Game, elapsedMs: number, tick: number): number {
  return Math.max(0, Math.round(elapsedMs - playMs(game, tick)));
}

export interface DeviceClocks {
  /** Never jumps, but stands still on many devices while they sleep. */
  steadyMs(): number;
  /** Runs during sleep, but may be wrong, and may be changed. */
  wallMs(): number;
}

const SLEEP_MS = 1_000;

/** The time since a ranked run began. The server sets it and the steady clock keeps it; the wall clock only hints. */
export class RunClock {
  #startMs = Infinity;
  #wallAheadMs: number;

  constructor(private clocks: DeviceClocks) {
    this.#wallAheadMs = clocks.wallMs() - clocks.steadyMs();
  }

  /** Undefined until the server has answered. */
  get elapsedMs(): number | undefined {
    return this.#startMs === Infinity ? undefined : Math.max(0, this.clocks.steadyMs() - this.#startMs);
  }

  /** At least `serverElapsedMs` had passed by `atMs` on the steady clock. The most that the server has said is kept. */
  set(serverElapsedMs: number, atMs: number): void {
    this.#startMs = Math.min(this.#startMs, atMs - serverElapsedMs);
  }

  /** Whether the device may have slept since the last call, in which case the server must be asked again. */
  mayHaveSlept(): boolean {
    const before = this.#wallAheadMs;
    this.#wallAheadMs = this.clocks.wallMs() - this.clocks.steadyMs();
    return this.#wallAheadMs - before > SLEEP_MS;
  }
}
