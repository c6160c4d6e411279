/** The most play that one frame can add. It suits a 10 fps device; the rest of a longer stall is not played. */
const MAX_FRAME_MS = 125;
/** After a stall this long the player has lost the thread, and needs a pause. */
const FREEZE_MS = 500;

/** Turns the times of frames and events into ticks with a fraction, the same at any frame rate. */
export class PlayClock {
  readonly #ticksPerMs: number;
  #originMs: number;
  #lastFrameMs: number;

  /** Starts from `position` at `nowMs`. */
  constructor(ticksPerSecond: number, position: number, nowMs: number) {
    this.#ticksPerMs = ticksPerSecond / 1000;
    this.#originMs = nowMs - position / this.#ticksPerMs;
    this.#lastFrameMs = nowMs;
  }

  frozeBefore(atMs: number): boolean {
    return atMs - this.#lastFrameMs > FREEZE_MS;
  }

  positionAt(atMs: number): number {
    return (Math.min(atMs, this.#lastFrameMs + MAX_FRAME_MS) - this.#originMs) * this.#ticksPerMs;
  }

  frame(nowMs: number): number {
    const position = this.positionAt(nowMs);
    this.#originMs += Math.max(0, nowMs - this.#lastFrameMs - MAX_FRAME_MS);
    this.#lastFrameMs = nowMs;
    return position;
  }
}
