export const MAX_PEOPLE = 8;
/** Long enough to step out to the chat and back. */
export const KEPT_MS = 60_000;

/** Who has a slot, and how much longer it is kept if they are away. */
export type SlotList = [id: string, keptMs: number][];

/** The room's eight slots, given out in the order that presence shows people. */
export class Slots {
  /** When each is given up: never, while its holder is present. */
  #untilMs = new Map<string, number>();

  has(id: string, nowMs: number): boolean {
    return nowMs < (this.#untilMs.get(id) ?? -Infinity);
  }

  /** Keeps the slots of those who have gone, and gives the free ones to those who are present. */
  update(present: readonly string[], nowMs: number): void {
    for (const id of this.#untilMs.keys()) {
      if (!this.has(id, nowMs)) this.#untilMs.delete(id);
      else if (!present.includes(id)) this.keepUntil(id, nowMs + KEPT_MS);
    }
    for (const id of present) {
      if (this.#untilMs.has(id) || this.#untilMs.size < MAX_PEOPLE) this.#untilMs.set(id, Infinity);
    }
  }

  /** It only ever shortens the wait. */
  keepUntil(id: string, untilMs: number): void {
    if (untilMs < (this.#untilMs.get(id) ?? -Infinity)) this.#untilMs.set(id, untilMs);
  }

  list(nowMs: number): SlotList {
    return [...this.#untilMs].filter(([id]) => this.has(id, nowMs))
      .map(([id, untilMs]) => [id, Math.ceil(Math.min(untilMs - nowMs, KEPT_MS))]);
  }

  /** Someone who has just come cannot know whose slots are being kept, and takes the room's word. */
  adopt(list: SlotList, present: readonly string[], nowMs: number): void {
    this.#untilMs = new Map(list.map(([id, keptMs]) => [id, nowMs + Math.min(keptMs, KEPT_MS)]));
    this.update(present, nowMs);
  }
}
