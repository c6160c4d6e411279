// The real function on a real database, called without a socket, under a clock that the test moves.
import assert from "node:assert/strict";
import { type AppOptions, createApp } from "../../functions/api/app.ts";
import type { LogLine } from "../../functions/api/middleware/report.ts";
import { openDay } from "../../functions/api/store/days.ts";
import type { Absence } from "../../functions/api/store/outages.ts";
import type { Store } from "../../functions/api/store/store.ts";
import { type ApiClient, type ApiResult, createApiClient, type Transport } from "../../shared/api/client.ts";
import { fetchTransport } from "../../shared/api/fetch-transport.ts";
import type { Run } from "../../shared/api/responses.ts";
import type { Replay } from "../../shared/engine/replay.ts";
import { playMs } from "../../shared/ranked/pace.ts";
import { openStore } from "../../supabase/local/database/open.ts";
import { type Flight, fly } from "../autopilot/fly.ts";
import { catalogue, games } from "../project/current.ts";
import { createSigner } from "./tokens.ts";
import { dayAt, dayCloseMs, dayStartMs } from "./utc-days.ts";

export interface TestPlayer extends ApiClient {
  id: string;
  token: string;
  transport: Transport;
}

/** A started run, with all that is needed to add to it. */
export interface Attempt {
  player: TestPlayer;
  id: string;
  attempt: string;
  game: string;
  seed: number;
}

export type World = Awaited<ReturnType<typeof createWorld>>;

export const TEST_SEED = 3_141_592_653;

/** For the days that a test opens as it goes. */
export const knownSeed = () => TEST_SEED;

const signer = await createSigner();
let sharedStore: Promise<Store> | undefined;
let lastDay = 100;

/** A test with a world of its own. A file's tests share one database, and each begins at noon on an unused day. */
export function apiTest(name: string, test: (world: World) => Promise<void>, options: Partial<AppOptions> = {}): void {
  const fn = async () => test(await createWorld(await (sharedStore ??= openStore()), options));
  Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });
}

export async function createWorld(store: Store, options: Partial<AppOptions> = {}, day = lastDay += 40) {
  const time = { nowMs: dayStartMs(day) + 12 * 3_600_000 };
  const logs: LogLine[] = [], deletedUsers: string[] = [];
  /** What the host tells the function of its own absences, each once it is over. */
  const absences: Absence[] = [];
  const newIsolate = (own: Partial<AppOptions> = {}) =>
    createApp({
      catalogue,
      store,
      clock: () => time.nowMs,
      drawSeed: knownSeed,
      keys: signer.keys,
      deleteUser: (id) => Promise.resolve(void deletedUsers.push(id)),
      log: (line) => logs.push(line),
      takeAbsences: () => absences.splice(0, absences.findLastIndex(({ toMs }) => toMs <= time.nowMs) + 1),
      ...options,
      ...own,
    });
  const app = newIsolate();

  function transportFor(token?: string, address?: string, isolate = app): Transport {
    return fetchTransport({
      supabaseUrl: "http://project.test",
      publishableKey: "sb_publishable_test",
      token: () => token,
      fetch: (url, init) => isolate.request(url, init, { address }),
    });
  }

  async function player({ email, address, id = crypto.randomUUID() }: PlayerOptions = {}): Promise<TestPlayer> {
    const token = await signer.sign({ sub: id, ...email && { email, is_anonymous: false } });
    const transport = transportFor(token, address);
    return { id, token, transport, ...createApiClient(transport) };
  }

  async function start(who?: TestPlayer, game = "kickflip"): Promise<Attempt> {
    const starter = who ?? await player(), attempt = crypto.randomUUID();
    const { run, seed } = accepted(await starter.start(game, "today", startBody(game, attempt)));
    return { player: starter, id: run.id, attempt, game, seed };
  }

  /** Lets the ticks from `from` to `to` pass on the clock, and sends them. By default that is the whole run. */
  function send(attempt: Attempt, replay: Replay, { from = 0, to = replay.ticks, ...rest }: Part = {}) {
    const { pausedMs = 0, final = to === replay.ticks, waitMs = playMs(catalogue.gameOf(replay), to - from) } = rest;
    time.nowMs += Math.ceil(waitMs);
    const inputs = replay.inputs.filter(([tick]) => tick >= from && tick < to);
    return attempt.player.sendChunk(attempt.id, { attempt: attempt.attempt, from, to, inputs, pausedMs, final });
  }

  /** A whole run by the autopilot, sent on pace. */
  async function play(who?: TestPlayer, flight: Partial<Flight> = {}): Promise<Attempt & { replay: Replay; run: Run }> {
    const attempt = await start(who, flight.game);
    const replay = fly({ seconds: 5, ...flight, game: attempt.game, seed: attempt.seed });
    return { ...attempt, replay, run: accepted(await send(attempt, replay)).run };
  }

  const openDay = (day: number) => openKnownDay(store, time.nowMs, day);
  await openDay(day);

  const close = () => void (time.nowMs = dayCloseMs(day));
  const stranger = createApiClient(transportFor());
  const parts = { store, app, day, time, absences, logs, deletedUsers, stranger, sign: signer.sign };
  return { ...parts, newIsolate, transportFor, player, start, send, play, close, openDay };
}

/** Opens a day on a known course, so that what a test sees does not depend on luck. The default is today. */
export async function openKnownDay(store: Store, nowMs: number, day = dayAt(nowMs)): Promise<void> {
  for (const game of games) await openDay({ store }, game, day);
  await store.query("update ghostlap.days set seed = $2 where day = $1", [day, TEST_SEED]);
}

interface PlayerOptions {
  id?: string;
  email?: string;
  address?: string;
}

interface Part {
  from?: number;
  to?: number;
  pausedMs?: number;
  final?: boolean;
  /** How long passes first. The default is the part's own play time. */
  waitMs?: number;
}

export function accepted<Value>(result: ApiResult<Value>): Value {
  assert.ok(result.ok, result.ok ? "" : JSON.stringify(result.error));
  return result.value;
}

/** "200", or a refusal as "409 gap". */
export function outcome(result: ApiResult<unknown>): string {
  return result.ok ? "200" : `${result.error.status} ${result.error.code}`;
}

/** What a client with the game's newest rules sends to start a run. */
export function startBody(game: string, attempt: string = crypto.randomUUID()): { attempt: string; rules: number } {
  return { attempt, rules: catalogue.gameOf({ game }).rules };
}
