import type { Tone } from "../sound/tone.ts";

export function tone(
  wave: Tone["wave"],
  fromHz: number,
  toHz: number,
  durationMs: number,
  volume: number,
  delayMs = 0,
): Tone {
  return { wave, fromHz, toHz, durationMs, volume, delayMs };
}

export function chime(hz: number, durationMs: number, delayMs: number): Tone {
  return tone("triangle", hz, hz, durationMs, 0.3, delayMs);
}
