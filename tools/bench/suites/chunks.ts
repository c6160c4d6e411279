// Final chunks of 90 s runs, over HTTP to the function on the deployed path, with PostgreSQL's default durability.
// The load generator, the function and the database share the machine. `deno task bench chunks [RUNS]`
import type { Replay } from "../../../shared/engine/replay.ts";
import { playMs } from "../../../shared/ranked/pace.ts";
import { fly } from "../../autopilot/fly.ts";
import { accepted, startBody } from "../../harness/api.ts";
import { startPooledDatabase } from "../../harness/pooler.ts";
import { createSigner } from "../../harness/tokens.ts";
import { dayStartMs } from "../../harness/utc-days.ts";
import { catalogue, games } from "../../project/current.ts";
import { hostedFunction, type Server, STEPPED } from "../support/edge-function.ts";
import { CONNECTIONS, load, report } from "../measure.ts";

const RUNS = Number(Deno.args[0] ?? 5000);
const SECONDS = 90;
const GAME = games[0].id;

interface Entrant {
  token: string;
  attempt: string;
  id: string;
  replay: Replay;
}

let jitter = 0;
function fullLengthRun(seed: number): Replay {
  for (;;) {
    const replay = fly({ game: GAME, seed, seconds: SECONDS, jitter: ++jitter });
    if (playMs(catalogue.gameOf(replay), replay.ticks) >= SECONDS * 1000) return replay;
  }
}

const signer = await createSigner();
await using database = await startPooledDatabase();
using hosted = await hostedFunction(STEPPED);
/** The function's clock, which is moved in place of waiting for the runs to be played. */
let nowMs = dayStartMs(100);

const clientOf = (server: Server, token: string) => server.clientFor(token, { "x-now": String(nowMs) });

async function enter(server: Server) {
  const tokens = await Promise.all(
    Array.from({ length: RUNS }, () => signer.sign({ sub: crypto.randomUUID(), exp: Number.MAX_SAFE_INTEGER })),
  );
  const started: (Omit<Entrant, "replay"> & { seed: number })[] = [];
  const { perSecond } = await load(tokens, async (token) => {
    const attempt = crypto.randomUUID();
    const { run, seed } = accepted(await clientOf(server, token).start(GAME, "today", startBody(GAME, attempt)));
    started.push({ token, attempt, id: run.id, seed });
  });
  const entrants = started.map((entrant): Entrant => ({ ...entrant, replay: fullLengthRun(entrant.seed) }));
  const startedMs = nowMs;
  nowMs += (SECONDS + 5) * 1000;
  return { entrants, startedMs, perSecond };
}

function send(server: Server, { token, attempt, id, replay }: Entrant, startedMs: number, from: number, to: number) {
  const inputs = replay.inputs.filter(([tick]) => tick >= from && tick < to);
  const pausedMs = nowMs - startedMs - playMs(catalogue.gameOf(replay), to);
  return clientOf(server, token).sendChunk(id, { attempt, from, to, inputs, pausedMs, final: to === replay.ticks });
}

async function finish(what: string, server: Server, entrants: Entrant[], startedMs: number, from: number) {
  const { perSecond, p99 } = await load(entrants, async (entrant) => {
    const { score, ticks } = entrant.replay;
    const { run } = accepted(await send(server, entrant, startedMs, from, ticks));
    if (run.status === "playing" || run.score !== score) throw new Error(`Not counted in full: ${JSON.stringify(run)}`);
  });
  report(`Final chunks: ${what}`, perSecond, "a second", { atLeast: 800 });
  report("  p99", p99, "ms", { atMost: 100 });
}

await using server = await hosted.start(database.url, signer.keys);
const lastChunkFrom = (SECONDS - 4) * 120;

const usual = await enter(server);
report(`Starts, each with a new token (${RUNS} runs, ${CONNECTIONS} connections)`, usual.perSecond, "a second");
await load(usual.entrants, (entrant) => send(server, entrant, usual.startedMs, 0, lastChunkFrom).then(accepted));
await finish("the last few seconds", server, usual.entrants, usual.startedMs, lastChunkFrom);

const whole = await enter(server);
await finish("the whole run at once", server, whole.entrants, whole.startedMs, 0);

const unseen = await enter(server);
await using newServer = await hosted.start(database.url, signer.keys);
await finish(
  "the whole run, to a new process that has seen no token",
  newServer,
  unseen.entrants,
  unseen.startedMs,
  0,
);
