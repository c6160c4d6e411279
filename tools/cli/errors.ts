import type { Result } from "../../shared/engine/result.ts";

export const EXIT_FAILED = 1;
export const EXIT_BAD_INPUT = 2;

/** A failure that the user can act on. It is printed as one line, with no stack. */
export class CliError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT_BAD_INPUT) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function orRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new CliError(result.error.message);
  return result.value;
}
