/** Why something was refused: a stable code for programs, and a sentence for people. */
export interface Problem<Code extends string = string> {
  code: Code;
  message: string;
}

export type Result<Value, Code extends string = string> =
  | { ok: true; value: Value }
  | { ok: false; error: Problem<Code> };

export function ok<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function fail<Code extends string>(code: Code, message: string): { ok: false; error: Problem<Code> } {
  return { ok: false, error: { code, message } };
}
