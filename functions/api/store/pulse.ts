import { type Absence, recordPulse } from "./outages.ts";
import type { Queries } from "./store.ts";

/** An isolate tells the database that requests are arriving at most this often. */
const PULSE_MS = 2_000;

/** Notes that a request has come. Once it resolves, any outage before that time is on record. */
export type NoteRequest = (nowMs: number) => Promise<void>;

/** `takeAbsences` gives what the host has noticed since it was last asked, as a local server can. */
export function createPulse(store: Queries, takeAbsences: () => Absence[] = () => []): NoteRequest {
  let lastPulseMs = -Infinity;
  let recording: Promise<void> | undefined;
  let unrecorded: Absence[] = [];
  let failingSinceMs: number | undefined;

  async function record(nowMs: number): Promise<void> {
    unrecorded.push(...takeAbsences());
    const failure: Absence[] = failingSinceMs ? [{ fromMs: failingSinceMs, toMs: nowMs, cause: "database" }] : [];
    try {
      lastPulseMs = await recordPulse(store, nowMs, PULSE_MS, [...unrecorded, ...failure]);
    } catch (error) {
      failingSinceMs ??= nowMs;
      throw error;
    }
    [unrecorded, failingSinceMs] = [[], undefined];
  }

  return async (nowMs) => {
    while (Math.abs(nowMs - lastPulseMs) >= PULSE_MS) {
      const earlier = recording;
      await (recording ??= record(nowMs).finally(() => recording = undefined));
      if (!earlier) break;
    }
  };
}
