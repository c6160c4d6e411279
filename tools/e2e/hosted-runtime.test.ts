import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { games } from "../../shared/games/registry.ts";
import { verifyReplay } from "../../shared/games/verify.ts";
import { dayAt, dayEndMs } from "../../shared/ranked/calendar.ts";
import { startLocalServer } from "../../supabase/local/server.ts";
import { fly } from "../autopilot/fly.ts";
import { answerOf, signUpGuest } from "../demo/guest.ts";
import { playRanked } from "../demo/ranked-run.ts";
import { outcome } from "./support/api.ts";
import { deploy, migrateAsOrdinaryRole, startSecurePostgres, variablesOf } from "./support/hosted.ts";
import { testWith } from "./support/programs.ts";
import { temporaryFolder } from "./support/server-process.ts";

const PLAY_SECONDS = 5;

testWith(
  ["hosted_deno", "initdb", "openssl"],
  "the function plays ranked runs on Deno 2.1.4 and PostgreSQL",
  async () => {
    await using stack = new AsyncDisposableStack();
    const folder = stack.use(temporaryFolder()).path;
    const postgres = stack.adopt(await startSecurePostgres(folder), (started) => started.remove());
    const databaseUrl = await migrateAsOrdinaryRole(postgres);
    const auth = stack.use(await startLocalServer({ site: new Map() }));
    const deployed = stack.use(await deploy(folder, variablesOf(auth, databaseUrl)));
    const functionUrl = `http://127.0.0.1:${await deployed.printed(/Listening on \S+:(\d+)/, "stderr")}`;
    const gateway = (url: string, init: RequestInit) =>
      fetch(url.replace(`${auth.url}/functions/v1`, functionUrl), init);

    // The deployed function has only the real clock, and this test's runs must not straddle midnight.
    const leftOfDayMs = dayEndMs(dayAt(Date.now())) - Date.now();
    if (leftOfDayMs < 30_000) await sleep(leftOfDayMs + 100);

    const player = await signUpGuest({ supabaseUrl: auth.url, publishableKey: auth.publishableKey, fetch: gateway });
    await answerOf(player.saveProfile({ name: "Owl" }));
    await Promise.all(games.map(async (game) => {
      let startMs = 0;
      const run = await playRanked(player, game, {
        replayOn: (seed) => (startMs = Date.now(), fly({ game: game.id, seed, seconds: PLAY_SECONDS })),
        reach: (elapsedMs) => sleep(Math.max(0, startMs + elapsedMs - 1500 - Date.now())),
      });
      assert.deepEqual([run.status, run.rank, run.countedTicks, run.score > 0], ["certified", 1, run.ticks, true]);
      assert.equal((await answerOf(player.board(game.id, "today"))).me?.name, "Owl");
      const { replay } = await answerOf(player.leaderGhost(game.id, "today"));
      assert.deepEqual(verifyReplay(replay), {
        ok: true,
        value: { score: run.score, ticks: run.ticks, matches: true },
      });
    }));

    await postgres.stop();
    assert.equal(outcome(await player.health()), "503 unavailable");
    await postgres.start();
    await answerOf(player.deleteMe());
    assert.deepEqual(await auth.store.query("select id from local_auth.users"), []);

    const lines = (await deployed.stop()).stdout.split("\n").filter((line) => line.startsWith("{"));
    assert.equal(lines.filter((line) => JSON.parse(line).route.endsWith("/board")).length, games.length);
    assert.ok(!lines.some((line) => line.includes(player.token) || line.includes("127.0.0.1")));
  },
);
