import type { PlaySession } from "./play-session.ts";

/** A press this soon after the screen has changed was meant for what was there before. */
export const STRAY_PRESS_MS = 400;

/** Enough for two thumbs, or for each key of the pad. */
const REMEMBERED_TAPS = 4;
/** How far a tapping finger wanders, in CSS pixels. */
const TAP_SPREAD = 60;

/**
 * A result's buttons can appear under a finger that is still playing. While `resultIsNew`, clicks where the player was
 * tapping are dropped, and clicks anywhere else work at once. Returns the way to stop.
 */
export function dropStrayTaps(
  session: PlaySession,
  surface: HTMLElement,
  resultIsNew: (atMs: number) => boolean,
): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal, capture: true };
  let taps: MouseEvent[] = [];
  surface.addEventListener("pointerdown", (tap) => {
    if (session.phase === "ready" || session.phase === "playing") taps = [tap, ...taps].slice(0, REMEMBERED_TAPS);
  }, options);
  surface.addEventListener("click", (click) => {
    const isNear = (tap: MouseEvent) => Math.hypot(tap.x - click.x, tap.y - click.y) < TAP_SPREAD;
    if (!resultIsNew(click.timeStamp) || !taps.some(isNear)) return;
    click.preventDefault();
    click.stopPropagation();
  }, options);
  return () => stop.abort();
}
