// Homes and classes on injected addresses, for measuring the `rehearsed` signal.
import { findRun } from "../../functions/api/store/runs.ts";
import type { Game } from "../../shared/engine/game.ts";
import { fly } from "../autopilot/fly.ts";
import { lookFirst, type WayToLook } from "../autopilot/tricks.ts";
import { accepted, type TestPlayer, type World } from "./api.ts";

let flights = 50_000;

export async function isRehearsed(world: World, run: { id: string }): Promise<boolean> {
  return (await findRun(world.store, run.id))!.signals?.some(({ name }) => name === "rehearsed") ?? false;
}

/** A new account looks at the course from `address`. Ten minutes later `player`, who is there too, plays well. */
export async function rehearse(world: World, game: Game, way: WayToLook, address: string, player?: TestPlayer) {
  const wait = (ms: number) => world.time.nowMs += Math.ceil(ms);
  accepted(await lookFirst(await world.player({ address }), game, way, wait));
  wait(10 * 60_000);
  return world.play(player ?? await world.player({ address }), { game: game.id, seconds: 20, jitter: ++flights });
}

export const LESSONS = ["all at once", "one after another"] as const;

/** A class plays today's Daily. Its first pupil crashes at once and looks at the others, and the rest score alike. */
export async function playLesson(world: World, game: string, pupils: TestPlayer[], lesson: typeof LESSONS[number]) {
  const runs = [], atOnce = lesson === "all at once";
  const started = atOnce ? await Promise.all(pupils.map((pupil) => world.start(pupil, game))) : [];
  for (const [index, pupil] of pupils.entries()) {
    const attempt = started[index] ?? await world.start(pupil, game);
    const replay = fly({ game, seed: attempt.seed, seconds: index === 0 ? 0 : 7, jitter: ++flights });
    const waitMs = atOnce && index > 0 ? 0 : 20_000;
    runs.push(accepted(await world.send(attempt, replay, { waitMs })).run);
    if (index === 0) accepted(await pupil.field(game, "today"));
  }
  const flagged = await Promise.all(runs.map((run) => isRehearsed(world, run)));
  return flagged.filter(Boolean).length;
}
