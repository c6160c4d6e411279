/** Long enough for a reload or a change of network. */
export const GRACE_MS = 10_000;

/** Who is connected, by the channel's presence, and who has only just dropped out. */
export class Attendance {
  readonly #self: string;
  /** Sorted. It stays as it was while this device is cut off, since then it can tell nothing about the others. */
  present: readonly string[] = [];
  connected = false;
  readonly #droppedAtMs = new Map<string, number>();
  readonly #leaving = new Set<string>();

  constructor(self: string) {
    this.#self = self;
  }

  /** Takes the ids that presence lists, and returns those that came and went. */
  update(ids: readonly string[], nowMs: number): { arrived: string[]; dropped: string[] } {
    this.connected = ids.includes(this.#self);
    if (!this.connected) return { arrived: [], dropped: [] };
    const dropped = this.present.filter((id) => !ids.includes(id));
    const arrived = ids.filter((id) => !this.present.includes(id));
    for (const id of this.#droppedAtMs.keys()) if (!this.#inGrace(id, nowMs)) this.#droppedAtMs.delete(id);
    for (const id of dropped) if (!this.#leaving.delete(id)) this.#droppedAtMs.set(id, nowMs);
    this.present = ids.toSorted();
    return { arrived, dropped };
  }

  /** Nobody waits for someone who said goodbye. It could be forged, so it counts only once presence agrees. */
  noteGoodbye(id: string): void {
    this.#droppedAtMs.delete(id);
    if (this.present.includes(id)) this.#leaving.add(id);
  }

  isHere(id: string, nowMs: number): boolean {
    return id === this.#self || this.present.includes(id) || this.#inGrace(id, nowMs);
  }

  #inGrace(id: string, nowMs: number): boolean {
    return nowMs - (this.#droppedAtMs.get(id) ?? -Infinity) < GRACE_MS;
  }
}
