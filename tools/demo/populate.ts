import type { Game } from "../../shared/engine/game.ts";
import type { Replay } from "../../shared/engine/replay.ts";
import { games } from "../../shared/games/registry.ts";
import { PALETTE } from "../../shared/player/colour.ts";
import { dayAt, dayEndMs, dayStartMs, lastClosedDay } from "../../shared/ranked/calendar.ts";
import { type Project, PUBLISHABLE_KEY } from "../../supabase/local/project.ts";
import { fly } from "../autopilot/fly.ts";
import { CAST, type Role } from "./cast.ts";
import { answerOf, type Guest, signUpGuest } from "./guest.ts";
import { playRanked } from "./ranked-run.ts";

/** Bots start this far apart, or closer when the day is young. */
const START_GAP_MS = 6 * 60_000;
const COLOURS = Object.values(PALETTE);

interface Bot extends Role {
  api: Guest;
}

type SetClock = (timeMs: number) => void;

/** The cast plays every game today, yesterday and on the last closed day, through the routes that players use. */
export async function populate(project: Project, nowMs: number, setClock: SetClock): Promise<void> {
  const bots = await Promise.all(CAST.map((role, index) => join(project, role, COLOURS[index % COLOURS.length])));
  for (const day of new Set([lastClosedDay(nowMs), dayAt(nowMs) - 1, dayAt(nowMs)])) {
    const untilMs = Math.min(nowMs, dayEndMs(day));
    const gapMs = Math.min(START_GAP_MS, (untilMs - dayStartMs(day)) / bots.length);
    for (const game of games) await playDay(bots, game, (index) => untilMs - (bots.length - index) * gapMs, setClock);
  }
}

async function join(project: Project, role: Role, colour: string): Promise<Bot> {
  // A range that is reserved for examples. Nothing is sent to it: the project is called in this process.
  const address = `192.0.2.${CAST.findIndex(({ name }) => name === (role.networkOf ?? role.name)) + 1}`;
  const fetch = (url: string, init: RequestInit) => project.handle(new Request(url, init), address);
  const api = await signUpGuest({ supabaseUrl: "http://demo.invalid", publishableKey: PUBLISHABLE_KEY, fetch });
  await answerOf(api.saveProfile({ name: `${role.name} (bot)`, colour }));
  return { ...role, api };
}

async function playDay(bots: Bot[], game: Game, startMsOf: (index: number) => number, setClock: SetClock) {
  let scouted: Replay | undefined;
  for (const [index, { api, flies, trick, pace }] of bots.entries()) {
    const startMs = Math.ceil(startMsOf(index));
    setClock(startMs);
    if (trick === "scout") {
      const { run } = await answerOf(api.start(game.id, "today", { attempt: crypto.randomUUID(), rules: game.rules }));
      await answerOf(api.giveUp(run.id));
      scouted = (await answerOf(api.leaderGhost(game.id, "today"))).replay;
      continue;
    }
    const jitter = flies?.exact ? undefined : index;
    const replayOn = (seed: number) => trick === "copy" ? scouted! : fly({ ...flies, game: game.id, seed, jitter });
    await playRanked(api, game, { replayOn, pace, reach: (elapsedMs) => setClock(startMs + elapsedMs) });
  }
}
