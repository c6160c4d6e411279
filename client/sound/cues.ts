import { GameEvent } from "../../shared/engine/game.ts";
import { Stored } from "../device/storage.ts";
import type { Cue } from "../games/view.ts";
import { playTones, wakeAudio } from "./synth.ts";

/** A fanfare for outlasting a ghost. */
export const GHOST_CUES: readonly Cue[] = [{
  events: GameEvent.Crashed,
  tones: [523, 659, 784, 1047].map((hz, index) => (
    { wave: "triangle", fromHz: hz, toHz: hz, durationMs: 180, volume: 0.3, delayMs: index * 60 }
  )),
}];

const storedMute = new Stored<boolean>("muted");
let muted = storedMute.get() ?? false;

// A touch counts as a gesture only when it ends.
for (const gesture of ["keydown", "pointerup", "touchend"]) {
  addEventListener(gesture, () => muted || wakeAudio(), { capture: true, passive: true });
}

export function isMuted(): boolean {
  return muted;
}

export function toggleMute(): void {
  muted = !muted;
  storedMute.set(muted);
  if (!muted) wakeAudio();
}

/** Muting silences haptics too: someone who mutes does not want to be noticed. */
export function playCues(cues: readonly Cue[], events: number): void {
  if (muted) return;
  for (const cue of cues) {
    if ((cue.events & events) === 0) continue;
    playTones(cue.tones);
    if (cue.vibrateMs && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(cue.vibrateMs);
  }
}
