import type { AppContext, Limit, Limiter, Services } from "../http/context.ts";
import { ApiError } from "../http/errors.ts";
import { isLoopback, networkOf } from "../http/network.ts";
import { RecentMap } from "../store/recent-map.ts";
import { addHits } from "../store/counters.ts";

const MINUTE_MS = 60_000, HOUR_MS = 3_600_000;

export const LIMITS = {
  requests: {
    what: "requests",
    most: 1200,
    mostPerNetwork: 240_000,
    mostSignedOut: 30_000,
    windowMs: MINUTE_MS,
    sampling: 20,
  },
  newRuns: { what: "new runs", most: 100, mostPerNetwork: 10_000, windowMs: HOUR_MS, sampling: 10 },
  archivePages: { what: "archive pages", most: 600, mostPerNetwork: 6000, windowMs: MINUTE_MS },
  reports: { what: "reports", most: 20, mostPerNetwork: 2500, windowMs: HOUR_MS },
  profileChanges: { what: "profile changes", most: 60, windowMs: MINUTE_MS },
  downloads: { what: "downloads", most: 20, windowMs: HOUR_MS },
} satisfies Record<string, Limit>;

export function createLimiter({ store, clock, keyedHash }: Pick<Services, "store" | "clock" | "keyedHash">): Limiter {
  // So that the rest of a flood is refused with no query.
  const fullWindows = new RecentMap<string, number>(10_000);

  return async (c, limit) => {
    const { what, windowMs, sampling = 1 } = limit;
    // One draw serves every allowance, so that a network is charged only with what its player's own count let by.
    const isCounted = Math.random() * sampling < 1;
    for (const { holder, id, most } of allowancesOf(c, limit)) {
      const subject = `${what} ${holder} ${id}`, fullUntilMs = fullWindows.get(subject);
      if (!isCounted && fullUntilMs === undefined) continue;
      const { ms: nowMs, today: day } = clock();
      const windowEndMs = (Math.floor(nowMs / windowMs) + 1) * windowMs;

      if (fullUntilMs !== windowEndMs) {
        if (!isCounted) continue;
        if (await addHits(store, day, await keyedHash(day, subject), windowEndMs, sampling) <= most) continue;
        fullWindows.remember(subject, windowEndMs);
      }
      const retryAfterMs = windowEndMs - nowMs;
      const message = `Too many ${what} from ${holder}. Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
      throw new ApiError(429, "rate_limited", message, { retryAfterMs });
    }
  };
}

/** What a request draws on, the caller's own first. A `holder` is as in "Too many requests from …". */
function allowancesOf(c: AppContext, { most, mostPerNetwork, mostSignedOut = most }: Limit) {
  const caller = c.get("caller"), network = networkOf(c);
  // The server's own machine is where scripts and benchmarks play thousands of guests.
  const isLimited = network && !isLoopback(network);
  if (!caller) {
    return isLimited ? [{ holder: "this network's signed-out callers", id: network, most: mostSignedOut }] : [];
  }
  const own = { holder: "this player", id: caller.id, most };
  return isLimited && mostPerNetwork ? [own, { holder: "this network", id: network, most: mostPerNetwork }] : [own];
}
