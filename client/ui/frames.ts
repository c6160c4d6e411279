const listeners = new Set<(nowMs: number) => unknown>();
let running = false;

/** Calls `listener` on every frame, from the page's one animation loop. Returns the way to stop. */
export function everyFrame(listener: (nowMs: number) => unknown): () => void {
  listeners.add(listener);
  if (!running) requestAnimationFrame(runFrame);
  running = true;
  return () => listeners.delete(listener);
}

function runFrame(nowMs: number): void {
  running = listeners.size > 0;
  if (running) requestAnimationFrame(runFrame);
  for (const listener of listeners) listener(nowMs);
}
