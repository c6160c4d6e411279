import { Hono } from "hono/quick";
import { passesGate, STRANGER } from "../../../shared/ranked/gate.ts";
import type { AppEnv, Services } from "../context.ts";
import { dayParameter, gameParameter } from "../request.ts";
import { readBoard } from "../store/board.ts";
import { findDay, openDay } from "../store/days.ts";
import { LEADING_RUNS } from "../store/fair-play.ts";
import { rankedRunsOf } from "../store/runs.ts";
import { showDay } from "../views.ts";

export function dayRoutes({ store, clock }: Services) {
  return new Hono<AppEnv>()
    .get("/games/:game/days/:day", async (c) => {
      const nowMs = clock(), game = gameParameter(c), day = dayParameter(c, nowMs), caller = c.get("caller");
      const isPublic = passesGate("course", day, nowMs, STRANGER);
      const [stored, [run]] = await Promise.all([
        isPublic ? openDay(store, game, day) : findDay(store, game.id, day),
        caller ? rankedRunsOf(store, caller.id, game.id, [day, day], nowMs) : [],
      ]);
      return c.json({ ...showDay(day, (stored ?? game).rules, run, nowMs), seed: isPublic ? stored?.seed : undefined });
    })
    .get("/games/:game/days/:day/board", async (c) => {
      const nowMs = clock(), game = gameParameter(c).id, day = dayParameter(c, nowMs);
      return c.json(await readBoard(store, { game, day, nowMs }, c.get("caller")?.id ?? null, LEADING_RUNS));
    });
}
