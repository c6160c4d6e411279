/** A sound that repeats exactly soon grates. */
const PITCH_SPREAD = 0.04;

let context: AudioContext | undefined;

/** Browsers start sound only in a gesture, and iOS stops it again after a call or a lock, so each gesture calls this. */
export function wakeSpeaker(): void {
  if (!context || context.state === "closed") context = new AudioContext();
  // On iOS the state is "interrupted", not "suspended". A context that will not resume is replaced by the next gesture.
  const waking = context;
  if (waking.state !== "running") waking.resume().catch(() => waking.close());
}

export function playSound(buffer: AudioBuffer): void {
  // Sounds given to a stopped context would all come at once when it starts.
  if (context?.state !== "running") return;
  const playbackRate = 1 + (Math.random() * 2 - 1) * PITCH_SPREAD;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source.connect(context.destination);
  source.start();
}
