import type { MiddlewareHandler } from "hono";
import { dayAt } from "../../../shared/ranked/calendar.ts";
import type { AppContext, AppEnv, Services } from "../context.ts";
import { ApiError } from "../errors.ts";
import { isLoopback, networkOf } from "../network.ts";
import { RecentMap } from "../recent-map.ts";
import { addHits } from "../store/counters.ts";

export interface Limit {
  /** What is counted, as in "Too many …". It also keeps one limit's counts from another's. */
  what: string;
  per: "player" | "network";
  most: number;
  windowMs: number;
  /**
   * One request in this many, at random, is counted as that many. The count is then right on average however short
   * an isolate's life, and most requests cost no write. The default is 1, which is exact.
   */
  sampling?: number;
}

const MINUTE_MS = 60_000, HOUR_MS = 3_600_000;

export const LIMITS = {
  playerRequests: { what: "requests", per: "player", most: 1200, windowMs: MINUTE_MS, sampling: 20 },
  networkRequests: { what: "requests", per: "network", most: 30_000, windowMs: MINUTE_MS, sampling: 100 },
  networkRuns: { what: "new runs", per: "network", most: 2000, windowMs: HOUR_MS, sampling: 10 },
  archivePages: { what: "archive pages", per: "network", most: 600, windowMs: MINUTE_MS },
  profileChanges: { what: "profile changes", per: "player", most: 60, windowMs: MINUTE_MS },
  downloads: { what: "downloads", per: "player", most: 20, windowMs: HOUR_MS },
} satisfies Record<string, Limit>;

/** Counts this request, and throws a 429 if it is over the limit. The counts are in the database. */
export type Limiter = (c: AppContext, limit: Limit) => Promise<void>;

export function createLimiter({ store, clock, keyedHash }: Pick<Services, "store" | "clock" | "keyedHash">): Limiter {
  const fullWindows = new RecentMap<string, number>(10_000);

  return async (c, { what, per, most, windowMs, sampling = 1 }) => {
    const who = per === "player" ? c.get("caller")?.id : networkOf(c);
    // The server's own machine is where scripts and benchmarks play thousands of guests.
    if (!who || (per === "network" && isLoopback(who))) return;
    const subject = `${what} ${who}`, fullUntilMs = fullWindows.get(subject);
    const isCounted = Math.random() * sampling < 1;
    if (!isCounted && fullUntilMs === undefined) return;
    const nowMs = clock();
    const windowEndMs = (Math.floor(nowMs / windowMs) + 1) * windowMs;

    if (fullUntilMs !== windowEndMs) {
      if (!isCounted) return;
      const day = dayAt(nowMs);
      if (await addHits(store, day, await keyedHash(day, subject), windowEndMs, sampling) <= most) return;
      fullWindows.remember(subject, windowEndMs);
    }
    const retryAfterMs = windowEndMs - nowMs;
    const message = `Too many ${what} from this ${per}. Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
    throw new ApiError(429, "rate_limited", message, { retryAfterMs });
  };
}

export function limitTo(limiter: Limiter, limit: Limit): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    await limiter(c, limit);
    await next();
  };
}
