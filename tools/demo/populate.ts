import { createOperatorClient } from "../../shared/api/operator-client.ts";
import type { Run } from "../../shared/api/responses.ts";
import { createReviewClient } from "../../shared/api/review-client.ts";
import { type Connection, fetchTransport } from "../../shared/api/fetch-transport.ts";
import { Playback } from "../../shared/engine/playback.ts";
import type { Game } from "../../shared/engine/game.ts";
import type { Input, Replay } from "../../shared/engine/replay.ts";
import { games } from "../../shared/games/registry.ts";
import { PALETTE } from "../../shared/player/colour.ts";
import { dayAt, dayEndMs, dayStartMs, lastClosedDay } from "../../shared/ranked/calendar.ts";
import { type Project, PUBLISHABLE_KEY } from "../../supabase/local/project.ts";
import { type Flight, fly } from "../autopilot/fly.ts";
import { CAST, type Role } from "./cast.ts";
import { answerOf, type Guest, signUpGuest } from "./guest.ts";
import { playRanked } from "./ranked-run.ts";

/** Bots start this far apart, or closer when the day is young. */
const START_GAP_MS = 6 * 60_000;
const COLOURS = Object.values(PALETTE);

interface Bot extends Role {
  api: Guest;
}

/** A bot with its run of one game and day. */
interface Played extends Bot {
  run: Run;
}

type SetClock = (timeMs: number) => void;

/** The cast plays every game today, yesterday and on the last closed day, through the routes that people use. */
export async function populate(project: Project, nowMs: number, setClock: SetClock): Promise<void> {
  const bots = await Promise.all(CAST.map((role, index) => join(project, role, COLOURS[index % COLOURS.length])));
  for (const day of new Set([lastClosedDay(nowMs), dayAt(nowMs) - 1, dayAt(nowMs)])) {
    const untilMs = Math.min(nowMs, dayEndMs(day));
    const gapMs = Math.min(START_GAP_MS, (untilMs - dayStartMs(day)) / bots.length);
    const played: Played[] = [];
    for (const game of games) {
      played.push(...await playDay(bots, game, (index) => untilMs - (bots.length - index) * gapMs, setClock));
    }
    setClock(nowMs);
    if (day === lastClosedDay(nowMs)) await ruleOn(played, project);
    if (day === dayAt(nowMs)) await complain(played);
  }
}

/** The project is called in this process, so nothing is sent to these names and addresses. */
function connect(project: Project, host: number): Connection {
  const fetch = (url: string, init: RequestInit) => project.handle(new Request(url, init), `192.0.2.${host}`);
  return { supabaseUrl: "http://demo.invalid", publishableKey: PUBLISHABLE_KEY, fetch };
}

async function join(project: Project, role: Role, colour: string): Promise<Bot> {
  const api = await signUpGuest(
    connect(project, 1 + CAST.findIndex((it) => it.name === (role.networkOf ?? role.name))),
  );
  await answerOf(api.saveProfile({ name: `${role.name} (bot)`, colour }));
  return { ...role, api };
}

async function playDay(bots: Bot[], game: Game, startMsOf: (index: number) => number, setClock: SetClock) {
  const played: Played[] = [];
  let ghost: Replay;
  for (const [index, bot] of bots.entries()) {
    const { api, flies, trick, pace } = bot, startMs = Math.ceil(startMsOf(index));
    setClock(startMs);
    if (trick === "scout") {
      const { run } = await answerOf(api.start(game.id, "today", { attempt: crypto.randomUUID(), rules: game.rules }));
      await answerOf(api.giveUp(run.id));
      ghost = (await answerOf(api.leaderGhost(game.id, "today"))).replay;
      continue;
    }
    const replayOn = (seed: number) => {
      if (trick) return trick === "copy" ? ghost : nudged(game, ghost);
      const flight = { ...flies, game: game.id, seed, jitter: flies?.exact ? undefined : index };
      return bot.worthCopying ? longEnoughToCopy(game, flight) : fly(flight);
    };
    const run = await playRanked(api, game, { replayOn, pace, reach: (elapsedMs) => setClock(startMs + elapsedMs) });
    played.push({ ...bot, run });
  }
  return played;
}

function longEnoughToCopy({ copyMatch }: Game, { seconds = 0, ...flight }: Flight): Replay {
  const flights = Array.from(
    { length: 20 },
    (_, more) => fly({ ...flight, seconds: seconds + 3 * more, jitter: more }),
  );
  // Not every input steers, so there must be some to spare.
  return flights.find(({ inputs }) => inputs.length >= 1.2 * copyMatch.nearInputs) ?? flights[0];
}

/** Moves every third input by a tick, wherever the run scores the same for it. */
function nudged(game: Game, original: Replay): Replay {
  return original.inputs.reduce((replay, [tick, action], index) => {
    if (index % 3 !== 0 || replay.inputs[index + 1]?.[0] === tick + 1) return replay;
    const inputs = replay.inputs.with(index, [tick + 1, action] satisfies Input);
    const moved = new Playback(game, replay, inputs).seek(game.maxTicks).toReplay();
    return moved.score === original.score && moved.inputs.length === inputs.length ? moved : replay;
  }, original);
}

async function ruleOn(played: Played[], project: Project): Promise<void> {
  const connection = connect(project, 254), steward = await signUpGuest(connection);
  const owner = createOperatorClient(fetchTransport({ ...connection, publishableKey: project.keys.secretKey }));
  await answerOf(owner.addOperator(steward.id, "steward-bot@ghostlap.invalid"));
  for (const { run, ruled } of played) {
    if (!ruled || (ruled.action === "accept_tail" && !run.cut)) continue;
    await answerOf(createOperatorClient(steward.transport).rule(run.id, ruled));
  }
}

async function complain(played: Played[]): Promise<void> {
  for (const { api, run, appeal, reports } of played) {
    const review = createReviewClient(api.transport);
    if (appeal && (run.cut || run.status === "held")) await answerOf(review.appeal(run.id, appeal));
    const target = played.find((other) => other.name === reports?.name && other.run.game === run.game);
    if (reports && target) await answerOf(review.report(target.run.id, reports));
  }
}
