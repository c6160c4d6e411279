const TICK_MS = 5000;
const TICKS = 12;

/** Realtime's limit on a whole project's messages: the last minute's average, looked at afresh every 5 s. */
export class MessageRate {
  readonly #countsByTick = new Map<number, number>();

  constructor(private readonly mostPerSecond: number) {}

  /** Counts messages, and says whether the project is over its limit. */
  exceededAfter(messages: number, nowMs: number): boolean {
    const tick = Math.floor(nowMs / TICK_MS);
    this.#countsByTick.set(tick, (this.#countsByTick.get(tick) ?? 0) + messages);
    let total = 0;
    for (const [countedTick, count] of this.#countsByTick) {
      if (countedTick < tick - TICKS) this.#countsByTick.delete(countedTick);
      else if (countedTick < tick) total += count;
    }
    return total / (TICKS * TICK_MS / 1000) >= this.mostPerSecond;
  }
}
