const MIN_QUIET_MS = 700;
const MAX_QUIET_MS = 30_000;
/** However much is asked of it, a member repeats its state no faster than this. */
const MIN_REPEAT_MS = 400;

/**
 * When a member should say what it holds. Saying so is both the question and the answer: whoever has more replies,
 * and whoever has less asks. Members wait in line, and keep quiet if another speaks for them first. In silence someone
 * speaks anyway, at growing intervals, which is how the loss of a last message comes to light.
 */
export class Gossip {
  /** For each player, the earliest tick of their run that someone has asked for and nobody has sent. */
  readonly asked = new Map<string, number>();
  #owedAtMs = Infinity;
  #changedAtMs = 0;
  #heardAtMs = 0;
  #spokeAtMs = -Infinity;

  get owes(): boolean {
    return this.#owedAtMs < Infinity;
  }

  /** This member has news of its own, which need not wait in line. */
  announce(nowMs: number): void {
    this.#owedAtMs = -Infinity;
    this.noteChange(nowMs);
  }

  /** Someone's copy differs from this one. */
  owe(nowMs: number): void {
    this.#owedAtMs = Math.min(this.#owedAtMs, Math.max(nowMs, this.#spokeAtMs + MIN_REPEAT_MS));
    this.noteChange(nowMs);
  }

  /** Someone has said all that this member would. */
  settle(): void {
    if (this.asked.size === 0) this.#owedAtMs = Infinity;
  }

  noteChange(nowMs: number): void {
    this.#changedAtMs = this.#heardAtMs = nowMs;
  }

  noteHeard(nowMs: number): void {
    this.#heardAtMs = nowMs;
  }

  noteAsked(player: string, tick: number): void {
    this.asked.set(player, Math.min(tick, this.asked.get(player) ?? tick));
  }

  noteAnswered(player: string, fromTick: number): void {
    if (fromTick <= (this.asked.get(player) ?? -1)) this.asked.delete(player);
  }

  noteSpoke(nowMs: number): void {
    this.#spokeAtMs = this.#heardAtMs = nowMs;
    this.#owedAtMs = this.asked.size > 0 ? nowMs + MIN_REPEAT_MS : Infinity;
  }

  isDue(nowMs: number, waitInLineMs: number): boolean {
    const quietMs = Math.min(Math.max(2 * (this.#heardAtMs - this.#changedAtMs), MIN_QUIET_MS), MAX_QUIET_MS);
    return nowMs >= Math.min(this.#owedAtMs, this.#heardAtMs + quietMs) + waitInLineMs;
  }
}
