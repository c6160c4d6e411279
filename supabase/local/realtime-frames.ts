// The frames of Realtime's protocol 2.0.0: JSON arrays, but for broadcasts, which are binary.
import * as v from "valibot";

const BROADCAST_UP = 3;
const BROADCAST_DOWN = 4;
const UP_HEADER_BYTES = 7;

const Ref = v.nullable(v.string());
const ControlFrame = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([Ref, Ref, v.pipe(v.string(), v.maxBytes(255)), v.string(), v.record(v.string(), v.unknown())]),
  v.transform(([joinRef, ref, topic, event, payload]) => ({ joinRef, ref, topic, event, payload })),
);

export type ControlFrame = v.InferOutput<typeof ControlFrame>;

export function parseControlFrame(text: string): ControlFrame | undefined {
  const parsed = v.safeParse(ControlFrame, text);
  return parsed.success ? parsed.output : undefined;
}

export function makeControlFrame({ joinRef, ref, topic, event, payload }: ControlFrame): string {
  return JSON.stringify([joinRef, ref, topic, event, payload]);
}

/** Turns a client's broadcast into the frame that its listeners get. The payload is passed on unread. */
export function relayBroadcast(up: Uint8Array): { topic: string; down: Uint8Array<ArrayBuffer> } | undefined {
  if (up.length < UP_HEADER_BYTES || up[0] !== BROADCAST_UP) return undefined;
  const [, joinRefBytes, refBytes, topicBytes, eventBytes, metadataBytes, encoding] = up;
  const topicStart = UP_HEADER_BYTES + joinRefBytes + refBytes;
  const eventEnd = topicStart + topicBytes + eventBytes;
  if (eventEnd + metadataBytes > up.length) return undefined;

  const header = [BROADCAST_DOWN, topicBytes, eventBytes, 0, encoding, ...up.subarray(topicStart, eventEnd)];
  const payload = up.subarray(eventEnd + metadataBytes);
  const down = new Uint8Array(header.length + payload.length);
  down.set(header);
  down.set(payload, header.length);
  return { topic: new TextDecoder().decode(up.subarray(topicStart, topicStart + topicBytes)), down };
}
