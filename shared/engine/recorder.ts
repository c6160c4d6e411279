import type { Game, GameState } from "./game.ts";
import { Playback } from "./playback.ts";
import type { Course, Input } from "./replay.ts";

/** A run being played. It plays exactly what it records, through the same stepper as a replay. */
export class Recorder<State extends GameState = GameState> extends Playback<State> {
  readonly #recorded: Input[];

  constructor(game: Game<State>, course: Pick<Course, "seed" | "rules">, earlier: readonly Input[] = []) {
    const recorded = [...earlier];
    super(game, course, recorded);
    this.#recorded = recorded;
  }

  /** Records `action` on `tick`, or on the next free tick that has not been stepped. Returns the tick that it took. */
  press(action: number, tick = this.tick): number {
    const landed = Math.max(tick, this.tick, (this.#recorded.at(-1)?.[0] ?? -1) + 1);
    this.#recorded.push([landed, action]);
    return landed;
  }
}
