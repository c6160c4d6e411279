import { Hono } from "hono/quick";
import type { Home } from "../../../shared/api/responses.ts";
import { dayAt, isClosed } from "../../../shared/ranked/calendar.ts";
import type { AppEnv, Services } from "../context.ts";
import { gameParameter } from "../request.ts";
import { readBoard } from "../store/board.ts";
import { findDay } from "../store/days.ts";
import { readPlayer } from "../store/players.ts";
import { daysPlayed, rankedRunsOf } from "../store/runs.ts";
import { showDay, showMe, showRun } from "../views.ts";

const WEEK_DAYS = 7;

export function homeRoutes({ store, clock, policy }: Services) {
  return new Hono<AppEnv>().get("/games/:game/home", async (c) => {
    const nowMs = clock(), game = gameParameter(c), today = dayAt(nowMs), caller = c.get("caller");
    const firstDay = today - WEEK_DAYS + 1, yesterday = today - 1;
    const [stored, todaysBoard, { players, top }, runs, played, player] = await Promise.all([
      findDay(store, game.id, today),
      readBoard(store, { game: game.id, day: today, nowMs }, null, 0),
      readBoard(store, { game: game.id, day: yesterday, nowMs }, null, 1),
      caller ? rankedRunsOf(store, caller.id, game.id, [firstDay, today], nowMs) : [],
      caller ? daysPlayed(store, caller.id, game.id) : [],
      caller && readPlayer(store, caller.id),
    ]);
    const onDay = (day: number) => {
      const run = runs.find((candidate) => candidate.day === day);
      return { day, run: run ? showRun(run, nowMs) : null };
    };
    const winner = top[0] ?? null;
    const home: Home = {
      today: showDay(today, (stored ?? game).rules, runs.find(({ day }) => day === today), nowMs),
      players: todaysBoard.players,
      yesterday: yesterday < 1 ? null : { ...onDay(yesterday), closed: isClosed(yesterday, nowMs), players, winner },
      streak: streakOf(played, today),
      week: Array.from({ length: WEEK_DAYS }, (_, index) => onDay(firstDay + index)),
      rankedPlayers: policy.players,
      me: caller && player ? showMe(caller, player, policy) : null,
    };
    return c.json(home);
  });
}

/** `played` is latest first. A streak is not broken until today has passed unplayed. */
function streakOf(played: readonly number[], today: number): number {
  const lastDay = played[0] === today ? today : today - 1;
  return played.filter((day, index) => day === lastDay - index).length;
}
