// A script is one person's doings. It yields each request or wait, and goes on when the step that had it is over.
import type { ApiRequest } from "../../../../shared/api/client.ts";
import type { SignIn } from "../call.ts";
import type { Player } from "./model/runs.ts";

export interface Move extends ApiRequest {
  by?: SignIn;
  /** Whose token is to go in the body, as `guestToken`. */
  guest?: SignIn;
  /** The day whose inputs its answer may hold. The default is today. */
  day?: number;
  /** Whose answers are checked after it. */
  player?: Player;
  /** It is an operator's or an owner's act, which may change a closed table. */
  isOfficial?: boolean;
  /** Its outcome depends on what it races with, so it has a step to itself. */
  isAlone?: boolean;
}

export interface Reply<Value = unknown> {
  /** "200", or a refusal as "409 gap". */
  outcome: string;
  text: string;
  value?: Value;
}

export type Script<Result = void> = Generator<Move | { untilMs: number }, Result, Reply | undefined>;

export function* send<Value>(move: Move): Script<Reply<Value>> {
  return (yield move) as Reply<Value>;
}

export async function replyOf<Value>(response: Response): Promise<Reply<Value>> {
  const text = await response.text();
  const body = JSON.parse(text);
  return response.ok
    ? { outcome: "200", text, value: body }
    : { outcome: `${response.status} ${body.error.code}`, text };
}

/** The answer to a request that has no reason to be refused. */
export function answerIn<Value>({ value, text }: Reply<Value>, path: string): Value {
  if (!value) throw new Error(`${path} was refused: ${text}`);
  return value;
}
