import type { MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { isoTime } from "../../../shared/ranked/calendar.ts";
import type { AppEnv, Services } from "../http/context.ts";
import { ApiError } from "../http/errors.ts";
import { countRefusal } from "../store/counters.ts";

/** It names the route's pattern and never its path, and of a fault it leaves out the message, which may quote data. */
export interface LogLine {
  time: string;
  method: string;
  route: string;
  status: number;
  ms: number;
  code?: string;
  /** For a 5xx: the error's kind, the database's code for it, and where it was thrown. */
  fault?: string;
}

/** Gives `log` one line a request, and counts refusals by cause. */
export function report({ store, clock }: Services, log: (line: LogLine) => void): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const startMs = performance.now();
    await next();
    const { error, res: { status } } = c;
    const code = error && (error instanceof ApiError ? error.code : "internal");
    const about = c.get("about");
    if (code && about && status < 500 && status !== 429) {
      // The caller is owed their refusal even if it cannot be counted.
      await countRefusal(store, about.game, about.day, code).catch(() => {});
    }
    const ms = Math.round((performance.now() - startMs) * 10) / 10;
    const fault = error && status >= 500 ? describeFault(error.cause ?? error) : undefined;
    log({ time: isoTime(clock().ms), method: c.req.method, route: routePath(c, -1), status, ms, code, fault });
  };
}

export function describeFault(fault: unknown): string {
  if (!(fault instanceof Error)) return "unknown";
  const source = /^\s+at .*?([\w.-]+:\d+):\d+\)?$/m.exec(fault.stack ?? "")?.[1];
  return [fault.name, "code" in fault && fault.code, source].filter(Boolean).join(" ");
}
