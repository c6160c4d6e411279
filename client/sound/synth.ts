import type { Tone } from "./tone.ts";

const MASTER_VOLUME = 0.5;
/** A sound that repeats exactly soon grates. */
const PITCH_SPREAD = 0.04;

let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

/** Browsers start sound only in a gesture, and iOS stops it again after a call or a lock, so each gesture calls this. */
export function wakeAudio(): void {
  if (!audio || audio.context.state === "closed") {
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    noise.getChannelData(0).forEach((_, index, samples) => samples[index] = Math.random() * 2 - 1);
    audio = { context, noise };
  }
  // On iOS the state is "interrupted", not "suspended". A context that will not resume is replaced by the next gesture.
  const { context } = audio;
  if (context.state !== "running") context.resume().catch(() => context.close());
}

export function playTones(tones: readonly Tone[]): void {
  // Notes given to a stopped context would all sound at once when it starts.
  if (audio?.context.state !== "running") return;
  const { context, noise } = audio;
  const pitch = 1 + (Math.random() * 2 - 1) * PITCH_SPREAD;
  for (const tone of tones) {
    const start = context.currentTime + (tone.delayMs ?? 0) / 1000, end = start + tone.durationMs / 1000;
    const source = tone.wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context, { type: tone.wave });
    const pitched = source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(context, { type: "bandpass" })) as BiquadFilterNode;
    pitched.frequency.setValueAtTime(tone.fromHz * pitch, start).exponentialRampToValueAtTime(tone.toHz * pitch, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(tone.volume * MASTER_VOLUME, start + 0.004)
      .exponentialRampToValueAtTime(0.001, end);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
