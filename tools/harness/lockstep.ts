/** A clock for actors who run at once. It moves on only when all of them are waiting for it, so minutes take no time. */
export class Lockstep {
  #actors = 0;
  #waiting: { untilMs: number; wake(): void }[] = [];

  constructor(public nowMs: number) {}

  /** Gives what the actor gives. */
  async run<Value>(actor: () => Promise<Value>): Promise<Value> {
    this.#actors++;
    try {
      // Those who are started together are all counted before any of them waits.
      return await Promise.resolve().then(actor);
    } finally {
      this.#actors--;
      this.#moveOn();
    }
  }

  /** For an actor to wait on. */
  reach(untilMs: number): Promise<void> {
    return new Promise((wake) => {
      this.#waiting.push({ untilMs, wake });
      this.#moveOn();
    });
  }

  #moveOn(): void {
    if (this.#actors === 0 || this.#waiting.length < this.#actors) return;
    this.nowMs = Math.max(this.nowMs, Math.min(...this.#waiting.map(({ untilMs }) => untilMs)));
    for (const { untilMs, wake } of this.#waiting) if (untilMs <= this.nowMs) wake();
    this.#waiting = this.#waiting.filter(({ untilMs }) => untilMs > this.nowMs);
  }
}
