// What a party sends over its channel. docs/party.md describes the protocol.
import * as v from "valibot";
import { parseWith } from "../api/parse.ts";
import { Count, Seed } from "../api/replay-schema.ts";
import { fail, type Result } from "../engine/result.ts";
import { MAX_NAME_UNITS } from "../player/name.ts";

export const PROTOCOL = 1;
/** In one round, counting those who have left. */
export const MAX_SEATS = 32;
const MAX_BATCH_INPUTS = 100_000;

export const PlayerId = v.pipe(v.string(), v.regex(/^[0-9a-z]{8,16}$/));

function isCount(value: unknown): boolean {
  return typeof value === "number" && (value | 0) === value && value >= 0;
}

const Batch = v.object({
  from: Count,
  to: Count,
  inputs: v.custom<readonly number[]>(
    (value) => Array.isArray(value) && value.length <= MAX_BATCH_INPUTS && value.every(isCount),
    `Expected up to ${MAX_BATCH_INPUTS} whole numbers`,
  ),
  hash: Seed,
});

const RoundHeader = v.object({
  /** Rises with each choice of game, start and rematch. */
  number: Count,
  game: v.pipe(v.string(), v.maxLength(40)),
  rules: Count,
  seed: Seed,
  /** False in the lobby. */
  started: v.boolean(),
});

const Seat = v.object({
  id: PlayerId,
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_UNITS)),
  colour: v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/)),
  /** Raised by the seat's owner with each change of name or colour. */
  revision: Count,
  /** Turns are taken in this order, and then by id. */
  place: Count,
  /** In earlier rounds. */
  wins: Count,
});

const Report = v.object({
  seat: Seat,
  /** How much of this player's run the sender holds, and the tick that it wants more from. */
  ticks: Count,
  need: v.optional(Count),
  skippedAt: v.optional(Count),
  batch: v.optional(Batch),
});

/** `spent` is how much of the room's budget the sender reckons has been used. */
const ENVELOPE = { v: v.literal(PROTOCOL), spent: v.optional(Count) };

const State = v.object({
  ...ENVELOPE,
  type: v.literal("state"),
  round: RoundHeader,
  reports: v.pipe(v.custom<unknown[]>(isShortList, `Expected up to ${MAX_SEATS} reports`), v.array(Report)),
});

function isShortList(value: unknown): boolean {
  return Array.isArray(value) && value.length <= MAX_SEATS;
}

const Message = v.variant("type", [
  // Of any version, so that a newcomer always gets an answer, if only one that shows the difference.
  v.object({ ...ENVELOPE, v: Count, type: v.literal("hello") }),
  v.object({ ...ENVELOPE, type: v.literal("batch"), seed: Seed, digest: Seed, player: PlayerId, batch: Batch }),
  v.object({ ...ENVELOPE, type: v.literal("bye"), player: PlayerId }),
  State,
]);

const ForeignState = v.object({ v: v.pipe(Count, v.notValue(PROTOCOL)), type: v.literal("state") });

export type RoundHeader = v.InferOutput<typeof RoundHeader>;
export type Seat = v.InferOutput<typeof Seat>;
export type Report = v.InferOutput<typeof Report>;
export type Message = v.InferOutput<typeof Message>;
export type StateMessage = v.InferOutput<typeof State>;
export type BatchMessage = Extract<Message, { type: "batch" }>;

/** Anyone with the room's code can send anything, and nothing says who did. */
export function parseMessage(value: unknown): Result<Message, "invalid" | "other_version"> {
  if (v.is(ForeignState, value)) return fail("other_version", `The room speaks protocol ${value.v}, not ${PROTOCOL}.`);
  return parseWith(Message, value);
}
