// Whole 90 s runs of Snake over HTTP, from the start to the certified result, on three set-ups:
// - release: release 0.2.0 on this Deno, with a direct connection to PostgreSQL.
// - deployed: the present code on the hosted Deno, behind PgBouncer in transaction mode.
// - unbatched: the same, as on isolates that each see one call at a time, so no two calls share a statement.
// Each has a PostgreSQL of its own with the default durability. The load generator, the function and the database share
// the machine. `deno task bench whole-runs [PLAYERS…] [SET-UP…]`
import { connectPostgres } from "../../../functions/api/store/postgres.ts";
import type { Store } from "../../../functions/api/store/store.ts";
import type { Replay } from "../../../shared/engine/replay.ts";
import { playMs } from "../../../shared/ranked/pace.ts";
import { CHUNK_INTERVAL_MS } from "../../../shared/ranked/thresholds.ts";
import { fly } from "../../autopilot/fly.ts";
import { percentile } from "../../autopilot/percentile.ts";
import { chunksOf } from "../../demo/ranked-run.ts";
import { accepted, TEST_SEED } from "../../harness/api.ts";
import { startPooledDatabase } from "../../harness/pooler.ts";
import { startPostgres } from "../../harness/postgres.ts";
import { checkOutRelease } from "../../harness/releases.ts";
import { createSigner } from "../../harness/tokens.ts";
import { dayStartMs } from "../../harness/utc-days.ts";
import { catalogue } from "../../project/current.ts";
import { CONNECTIONS, load, median, report, timeMs } from "../measure.ts";
import { hostedFunction, type Server, startSteppedRelease, STEPPED } from "../support/edge-function.ts";

const GAME = catalogue.gameOf({ game: "snake", rules: 2 });
const SECONDS = 90;
const ROUNDS = 3;
const WARM_UP_PLAYERS = 200;
/** The players of a round all start within this time, so all of them are under way at once. */
const STARTS_MS = 15_000;
/** Before play begins. Others move the clock on, so a start may be stamped up to this much later than it was sent. */
const PAUSED_MS = STARTS_MS;

interface SetUp {
  name: string;
  /** The least share of the release's speed that it should have. */
  target?: number;
  start(): Promise<{ server: Server; store: Store }>;
}

interface Round {
  perSecond: number;
  p99: number;
}

const signer = await createSigner();
await using cleanUp = new AsyncDisposableStack();
let day = 100;

async function startRelease() {
  const release = cleanUp.use(checkOutRelease("0.2.0"));
  const postgres = cleanUp.adopt(await startPostgres(), (it) => it.remove());
  const store = cleanUp.adopt(connectPostgres(postgres.url), (it) => it.close());
  await release.migrate(store);
  return { store, server: cleanUp.use(await startSteppedRelease(release.root, postgres.url, signer.keys)) };
}

async function startDeployed(isolates: number) {
  const { store, url } = cleanUp.use(await startPooledDatabase());
  const hosted = cleanUp.use(await hostedFunction(STEPPED));
  return { store, server: cleanUp.use(await hosted.start(url, signer.keys, { ISOLATES: String(isolates) })) };
}

const SET_UPS: SetUp[] = [
  { name: "release", start: startRelease },
  { name: "deployed", target: 0.9, start: () => startDeployed(1) },
  { name: "unbatched", target: 0.6, start: () => startDeployed(CONNECTIONS) },
];

/** Different players' runs, each ended by its player at 90 s. */
function flyReplays(count: number): Replay[] {
  const replays = [];
  const ticks = SECONDS * GAME.ticksPerSecond;
  for (let jitter = 1; replays.length < count; jitter++) {
    const replay = fly({ game: GAME.id, rules: GAME.rules, seed: TEST_SEED, seconds: SECONDS, jitter });
    if (replay.ticks >= ticks) replays.push({ ...replay, ticks });
  }
  return replays;
}

/** A new player's calls, each with its time. The player has a token and an address, and keeps to one connection. */
async function callsOf(server: Server, replay: Replay, index: number, startMs: number) {
  const token = await signer.sign({ sub: crypto.randomUUID(), exp: Number.MAX_SAFE_INTEGER });
  const connection = index % CONNECTIONS;
  const headers = { "cf-connecting-ip": `10.0.${index >> 8}.${index & 255}`, "x-connection": String(connection) };
  const attempt = crypto.randomUUID();
  let id: string;
  const call = (atMs: number, send: (api: ReturnType<Server["clientFor"]>) => Promise<void>) => {
    const api = server.clientFor(token, { ...headers, "x-now": String(atMs) });
    return { atMs, connection, send: () => send(api) };
  };
  const start = call(startMs, async (api) => {
    id = accepted(await api.start(GAME.id, "today", { attempt, rules: GAME.rules })).run.id;
  });
  const chunks = chunksOf(replay, CHUNK_INTERVAL_MS * GAME.ticksPerSecond / 1000).map((chunk) =>
    call(startMs + PAUSED_MS + playMs(GAME, chunk.to), async (api) => {
      const { run } = accepted(await api.sendChunk(id, { ...chunk, attempt, pausedMs: PAUSED_MS }));
      if (chunk.final && (run.status !== "certified" || run.countedTicks !== replay.ticks)) {
        throw new Error(`Not certified in full: ${JSON.stringify(run)}`);
      }
    })
  );
  return [start, ...chunks];
}

/** One round, on a day of its own. */
async function playRound({ server, store }: { server: Server; store: Store }, replays: Replay[]): Promise<Round> {
  const players = replays.length;
  const noonMs = dayStartMs(++day) + 12 * 3_600_000;
  // The first start opens the day, which is then given the course that the replays were flown on.
  await (await callsOf(server, replays[0], players, noonMs))[0].send();
  await store.query("update ghostlap.days set seed = $1", [TEST_SEED]);
  const crowd = replays.map((replay, index) =>
    callsOf(server, replay, index, noonMs + Math.floor(STARTS_MS * index / players))
  );
  const calls = (await Promise.all(crowd)).flat().sort((a, b) => a.atMs - b.atMs);

  const samples: number[] = [];
  const lastCalls = Array.from({ length: CONNECTIONS }, () => Promise.resolve(0));
  const sendInTurn = ({ connection, send }: typeof calls[0]) =>
    lastCalls[connection] = lastCalls[connection].then(async () => samples.push(await timeMs(send)));
  // The starts are all answered first, or a slow one would be stamped with the time of another player's chunk.
  const starts = await load(calls.slice(0, players), sendInTurn);
  const chunks = await load(calls.slice(players), sendInTurn);
  return { perSecond: players / (starts.totalMs + chunks.totalMs) * 1000, p99: percentile(samples, 0.99) };
}

const counts = Deno.args.filter((word) => /^[1-9]\d*$/.test(word));
const names = Deno.args.filter((word) => !counts.includes(word));
const unknown = names.find((word) => !SET_UPS.some(({ name }) => name === word));
if (unknown) throw new Error(`"${unknown}" is neither a number of players nor release, deployed or unbatched.`);
const crowds = counts.length > 0 ? counts.map(Number) : [500, 2000];
const setUps = SET_UPS.filter(({ name }) => names.length === 0 || names.includes(name));

const replays = flyReplays(Math.max(WARM_UP_PLAYERS, ...crowds));
const hosts = [];
for (const { start } of setUps) hosts.push(await start());
for (const host of hosts) await playRound(host, replays.slice(0, WARM_UP_PLAYERS));

for (const players of crowds) {
  // The set-ups take turns, so that noise falls on them all.
  const rounds = setUps.map((): Round[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, host] of hosts.entries()) rounds[index].push(await playRound(host, replays.slice(0, players)));
  }
  let releasePerSecond: number | undefined;
  for (const [index, { name, target }] of setUps.entries()) {
    const perSecond = median(rounds[index].map((round) => round.perSecond));
    report(`${players} players, ${name}: whole runs`, perSecond, "a second");
    report("  p99 of a call", median(rounds[index].map((round) => round.p99)), "ms");
    if (!target) releasePerSecond = perSecond;
    else if (releasePerSecond) {
      report(`${name}, against release 0.2.0`, perSecond / releasePerSecond, "", { atLeast: target });
    }
  }
}
