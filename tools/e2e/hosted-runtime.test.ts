// The function's own entry point, as near to how Supabase runs it as one machine gets.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connectPostgres } from "../../functions/api/store/postgres.ts";
import { games } from "../../shared/games/registry.ts";
import { verifyReplay } from "../../shared/games/verify.ts";
import { dayAt, dayEndMs } from "../../shared/ranked/calendar.ts";
import { openStore } from "../../supabase/local/database/open.ts";
import { type LocalServer, startLocalServer } from "../../supabase/local/server.ts";
import { fly } from "../autopilot/fly.ts";
import { answerOf, signUpGuest } from "../demo/guest.ts";
import { playRanked } from "../demo/ranked-run.ts";
import { startPostgres } from "./support/postgres.ts";
import { findProgram, testWith } from "./support/programs.ts";
import { launch, ROOT, temporaryFolder } from "./support/server-process.ts";

const ENTRY_POINT = "functions/api/index.ts";
const ONLY_THE_IMPORT_MAP = ["--no-config", "--no-lock", "--import-map=import_map.json"];
/** Supabase's CLI finds the files to upload by pattern, so the function may use only these forms of import. */
const PLAIN_IMPORT = /(?:^(?:import|export) (?:type )?(?:\{[^{}]*\}|.*) from |\bimport\()"(\.[^"]+)"/gm;
const PLAY_SECONDS = 5;

testWith(["hosted_deno", "initdb"], "the function plays a ranked run on Deno 2.1.4 and PostgreSQL", async () => {
  await using stack = new AsyncDisposableStack();
  const postgres = stack.adopt(await startPostgres(), (started) => started.remove());
  const databaseUrl = await migrateAsOrdinaryRole(postgres.url);
  const auth = stack.use(await startLocalServer({ site: new Map() }));
  const deployed = stack.use(await deploy(stack.use(temporaryFolder()).path, variablesOf(auth, databaseUrl)));
  const functionUrl = `http://127.0.0.1:${await deployed.printed(/Listening on \S+:(\d+)/, "stderr")}`;
  const gateway = (url: string, init: RequestInit) => fetch(url.replace(`${auth.url}/functions/v1`, functionUrl), init);

  // The deployed function has only the real clock, and this test's runs must not straddle midnight.
  const leftOfDayMs = dayEndMs(dayAt(Date.now())) - Date.now();
  if (leftOfDayMs < 30_000) await sleep(leftOfDayMs + 100);

  const player = await signUpGuest({ supabaseUrl: auth.url, publishableKey: auth.publishableKey, fetch: gateway });
  await answerOf(player.saveProfile({ name: "Ada" }));
  await Promise.all(games.map(async (game) => {
    let startMs = 0;
    const run = await playRanked(player, game, {
      replayOn: (seed) => (startMs = Date.now(), fly({ game: game.id, seed, seconds: PLAY_SECONDS })),
      reach: (elapsedMs) => sleep(Math.max(0, startMs + elapsedMs - 1500 - Date.now())),
    });
    assert.deepEqual([run.status, run.rank, run.countedTicks, run.score > 0], ["certified", 1, run.ticks, true]);
    assert.equal((await answerOf(player.board(game.id, "today"))).me?.name, "Ada");
    const { replay } = await answerOf(player.leaderGhost(game.id, "today"));
    assert.deepEqual(verifyReplay(replay), { ok: true, value: { score: run.score, ticks: run.ticks, matches: true } });
  }));

  await answerOf(player.deleteMe());
  assert.deepEqual(await auth.store.query("select id from local_auth.users"), []);

  const lines = (await deployed.stop()).stdout.split("\n").filter((line) => line.startsWith("{"));
  assert.equal(lines.filter((line) => JSON.parse(line).route.endsWith("/board")).length, games.length);
  assert.ok(!lines.some((line) => line.includes(player.token) || line.includes("127.0.0.1")));
});

/** On Supabase, `postgres` may make schemas and is not a superuser. Gives the URL of such a role. */
async function migrateAsOrdinaryRole(superuserUrl: string): Promise<string> {
  const superuser = connectPostgres(superuserUrl);
  await superuser.script(`
    create role anon; create role authenticated; create role service_role;
    create role project login nosuperuser; grant create on database postgres to project`);
  await superuser.close();
  const url = superuserUrl.replace("postgres@", "project@");
  await (await openStore({ url })).close();
  return url;
}

function variablesOf({ url, keys, publishableKey }: LocalServer, databaseUrl: string): Record<string, string> {
  return {
    SUPABASE_URL: url,
    SUPABASE_DB_URL: databaseUrl,
    SUPABASE_JWKS: JSON.stringify(keys.jwks),
    SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: publishableKey }),
    SUPABASE_SECRET_KEYS: JSON.stringify({ default: keys.secretKey }),
  };
}

/** Copies what a deployment uploads, and serves it with no files to read or write and no variables but those given. */
async function deploy(folder: string, variables: Record<string, string>) {
  const uploads = new Set([ENTRY_POINT, "import_map.json"]);
  for (const path of uploads) {
    assert.match(path, /^(functions\/|shared\/|import_map)/);
    cpSync(join(ROOT, path), join(folder, path));
    const imports = readFileSync(join(ROOT, path), "utf8").matchAll(PLAIN_IMPORT);
    for (const [, target] of imports) uploads.add(join(dirname(path), target));
  }

  const deno = findProgram("hosted_deno")!, cache = { DENO_DIR: join(folder, "cache") };
  assert.match((await launch([deno, "--version"], folder).ended).stdout, /^deno 2\.1\.4 /);
  const fetched = await launch([deno, "cache", ...ONLY_THE_IMPORT_MAP, ENTRY_POINT], folder, cache).ended;
  assert.equal(fetched.code, 0, fetched.stderr);

  const settings = Object.entries({ ...variables, ...cache, NO_COLOR: "1" }).map((pair) => pair.join("="));
  const flags = ["--cached-only", "--allow-net=127.0.0.1", "--allow-env", "--host=127.0.0.1", "--port=0"];
  return launch(["env", "-i", ...settings, deno, "serve", ...flags, ...ONLY_THE_IMPORT_MAP, ENTRY_POINT], folder);
}
