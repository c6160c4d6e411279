import { Hono } from "hono/quick";
import { parseWith } from "../../../shared/api/parse.ts";
import { Uuid } from "../../../shared/api/requests.ts";
import type { ArchivePage } from "../../../shared/api/responses.ts";
import { passesGate, STRANGER } from "../../../shared/ranked/gate.ts";
import type { AppEnv, Services } from "../context.ts";
import { ApiError } from "../errors.ts";
import { LIMITS } from "../middleware/rate-limit.ts";
import { dayParameter, gameParameter } from "../request.ts";
import { readArchivePage } from "../store/archive.ts";
import { openDay } from "../store/days.ts";
import { showArchivedRun } from "../views.ts";

export function archiveRoutes({ store, clock, limit }: Services) {
  return new Hono<AppEnv>().get("/games/:game/days/:day/archive", async (c) => {
    const nowMs = clock(), game = gameParameter(c), day = dayParameter(c, nowMs);
    // It holds runs that are still being played, so it waits for the close whoever asks.
    if (!passesGate("inputs", day, nowMs, STRANGER)) {
      throw new ApiError(403, "gated", `Day ${day} is open. Its archive is public once it has closed.`);
    }
    const cursor = c.req.query("cursor") || undefined;
    if (cursor && !parseWith(Uuid, cursor).ok) {
      throw new ApiError(400, "bad_cursor", "The cursor must be the `next` of the page before.");
    }
    await limit(c, LIMITS.archivePages);

    const { seed, rules, thresholds } = await openDay(store, game, day);
    const { runs, next } = await readArchivePage(store, game.id, day, cursor);
    const header = { version: 1, game: game.id, day, seed, rules, thresholds } as const;
    return c.json({ ...header, runs: runs.map(showArchivedRun), rulings: [], next } satisfies ArchivePage);
  });
}
