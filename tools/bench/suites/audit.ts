// `ghostlap audit` as its users run it, on a closed day in PostgreSQL: over HTTP, and from the file that this saves.
// Then the operators' commands on the same day. `deno task bench audit [RUNS] [GAME]`
import { statSync } from "node:fs";
import { join } from "node:path";
import { openDay } from "../../../functions/api/store/days.ts";
import { insertOutage } from "../../../functions/api/store/outages.ts";
import { packInputs, packStamps } from "../../../functions/api/store/packing.ts";
import type { Replay } from "../../../shared/engine/replay.ts";
import { isoTime } from "../../../shared/ranked/calendar.ts";
import type { Stamp } from "../../../shared/ranked/evidence.ts";
import { publishServerFile } from "../../../supabase/local/data-folder.ts";
import { startLocalServer } from "../../../supabase/local/server.ts";
import { dayStartMs } from "../../harness/utc-days.ts";
import { orRefuse } from "../../terminal/errors.ts";
import { startPostgres } from "../../harness/postgres.ts";
import { temporaryFolder } from "../../harness/server-process.ts";
import { catalogue } from "../../project/current.ts";
import { report } from "../measure.ts";
import { commandTimer } from "../support/timed-command.ts";
import { addCrowd, mixedRun, stampsOf, START_GAP_MS } from "../support/crowd.ts";
import { connectPostgres } from "../../../functions/api/store/postgres.ts";

const RUNS = Number(Deno.args[0] ?? 100_000);
const game = orRefuse(catalogue.find(Deno.args[1] ?? "kickflip"));
const MODELS = 500;
const HELD_UP_MS = 300_000;

await using cleanUp = new AsyncDisposableStack();
const folder = cleanUp.use(temporaryFolder()).path;
const postgres = cleanUp.adopt(await startPostgres(), (started) => started.remove());
const server = cleanUp.use(await startLocalServer({ databaseUrl: postgres.url }));
const store = cleanUp.adopt(connectPostgres(postgres.url, { timeoutSeconds: 0 }), (opened) => opened.close());
cleanUp.use(
  publishServerFile(join(folder, ".ghostlap"), { version: 1, url: server.url, secretKey: server.keys.secretKey }),
);

const measure = commandTimer(folder, { XDG_CONFIG_HOME: folder, GHOSTLAP_SITE: server.url });

/** Records an outage over all of a day's runs, which held up those of every hundredth model. Gives its id and times. */
async function addOutage(day: number, runs: number, replays: Replay[]) {
  const fromMs = dayStartMs(day) - 1000, toMs = dayStartMs(day) + runs * START_GAP_MS + 2 * HELD_UP_MS;
  const [{ id: operatorId }] = await store.query<{ id: string }>("select id from ghostlap.operators");
  for (const replay of replays.filter((_, index) => index % 100 === 1)) {
    const late = stampsOf(replay).map(([ticks, ms, pausedMs]): Stamp => [ticks, ms + HELD_UP_MS, pausedMs]);
    const sql = "update ghostlap.runs set stamps = $3 where day = $1 and inputs = $2";
    await store.query(sql, [day, packInputs(replay.inputs), packStamps(late)]);
  }
  const id = await insertOutage(store, [fromMs, toMs], { operatorId, reason: "Storm" });
  return { id, times: `--from ${isoTime(fromMs)} --to ${isoTime(toMs)}` };
}

/** Each has one of the day's players in it, who has reported it. */
async function addReportedLeagues(day: number, count: number): Promise<void> {
  await store.query(
    `with made as (
       insert into ghostlap.leagues (id, name, owner_id, invite, made_ms)
       select id, 'League ' || score, player_id, id, started_ms from ghostlap.runs where day = $1 limit $2 returning *
     ), joined as (insert into ghostlap.league_memberships (league_id, player_id, first_day) select id, owner_id, $1 from made)
     insert into ghostlap.league_reports select id, owner_id, name, 'Rude', made_ms from made`,
    [day, count],
  );
}

await measure("Making an operator", "operator add owl@example.org");
await measure("Signing in", "login owl@example.org");
for (const [index, runs] of [RUNS / 100, RUNS / 10, RUNS].entries()) {
  const day = index + 1,
    { seed } = await openDay({ store }, game, day),
    file = `${game.id}-${day}.jsonl`;
  const replays = Array.from({ length: MODELS }, (_, player) => mixedRun(game.id, seed, player));
  await addCrowd(store, day, replays, runs);
  await store.script("analyze");
  // One run in a hundred is held as a copy of the first to play the same inputs.
  await store.query(
    `update ghostlap.runs run set copy_of = original from (
       select id, first_value(id) over (partition by inputs order by started_ms) as original
       from ghostlap.runs where day = $1 and score > 30
     ) pairs where run.id = pairs.id and original <> run.id and random() < 0.015`,
    [day],
  );
  const meanSeconds = replays.reduce((sum, { ticks }) => sum + ticks, 0) / MODELS / game.ticksPerSecond;
  console.log(`\n${runs} runs of ${game.id}, ${meanSeconds.toFixed(0)} s long on average:`);
  const target = runs === 100_000 ? { atMost: 60 } : undefined, flags = `--game ${game.id} --day ${day}`;
  await measure("Audit over HTTP, saving", `audit ${flags} --save .`, target);
  await measure("Audit of the saved file", `audit --archive ${file}`, target);
  report("The saved file", statSync(join(folder, file)).size / 1e6, "MB");
  await measure("Export as CSV", `export ${flags}`);
  await measure("The overview", `overview ${flags}`);
  await measure("A search by name", "runs --search Player");
  const [{ id }] = JSON.parse(await measure("The review queue", `runs ${flags} --status queue --json`));
  await measure("One run's evidence", `show ${id}`);
  await measure("A ruling", `rule void ${id} --reason Copied`);
  const [entry] = JSON.parse(await measure("The log", "log --json"));
  await measure("Undoing it", `undo ${entry.id} --reason Mistaken`);

  await addReportedLeagues(day, runs / 10);
  const { leagues: [league] } = JSON.parse(await measure(`${runs / 10} more reported leagues`, "league list --json"));
  await measure("One league's reports", `league show ${league.id}`);
  await measure("Resetting its name", `league reset-name ${league.id} --reason Rude`);

  const outage = await addOutage(day, runs, replays);
  await measure("Withdrawing an outage over every run", `outage withdraw ${outage.id} --reason Mistaken`);
  const declared = await measure("Declaring it again", `outage declare ${outage.times} --reason Storm --json`);
  report("Runs that count for more", JSON.parse(declared).changedRuns, "runs");
  await measure("The list of outages", "outage list");
}
