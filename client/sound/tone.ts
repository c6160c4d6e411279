/** One synthesised note that glides from `fromHz` to `toHz` while it fades. For noise, they are a filter's centre. */
export interface Tone {
  wave: "sine" | "square" | "triangle" | "sawtooth" | "noise";
  fromHz: number;
  toHz: number;
  durationMs: number;
  /** 0 to 1. */
  volume: number;
  delayMs?: number;
}
