// Answers that the next screen can use as they are, which saves it a wait and the site a function call.
import { storedPlayerId } from "../device/session.ts";

interface Recent {
  value: unknown;
  atMs: number;
  forMs: number;
  playerId?: string;
}

let recent = new Map<string, Recent>();

/** Call it before asking. What it is then given is dropped if anything was forgotten meanwhile. */
export function startRemembering(): (key: string, value: unknown, forMs: number) => void {
  const kept = recent, playerId = storedPlayerId();
  return (key, value, forMs) => kept.set(key, { value, atMs: Date.now(), forMs, playerId });
}

export function forget(key: string): void {
  recent.delete(key);
}

export function recall<Value>(key: string): Value | undefined {
  const { value, atMs = 0, forMs = 0, playerId } = recent.get(key) ?? {};
  return Math.abs(Date.now() - atMs) < forMs && playerId === storedPlayerId() ? value as Value : undefined;
}

/** For whenever the player may have changed something: from this page, or elsewhere while it was hidden. */
export function forgetRecent(): void {
  recent = new Map();
}

addEventListener("visibilitychange", forgetRecent);
addEventListener("storage", forgetRecent);
