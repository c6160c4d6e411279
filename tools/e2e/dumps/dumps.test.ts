import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import manifest from "../../../package.json" with { type: "json" };
import { createApiClient } from "../../../shared/api/client.ts";
import { openStore } from "../../../supabase/local/database/open.ts";
import { startLocalServer } from "../../../supabase/local/server.ts";
import { answerOf } from "../../demo/guest.ts";
import { testWith } from "../support/programs.ts";
import { GHOSTLAP, launch, temporaryFolder } from "../support/server-process.ts";
import { authOf, type Dump, DUMPS_URL, read, transportOf } from "./dump.ts";

/** PostgreSQL opens only folders that its own major version made, so a PGlite with another needs a way across. */
const DATA_FOLDER_VERSION = "18";

const names = readdirSync(DUMPS_URL).filter((name) => name.endsWith(".json.gz"));

Deno.test("this release has a dump", () => assert.ok(names.includes(`${manifest.version}.json.gz`)));

for (const name of names) {
  testWith([], `the database in ${name} opens whole`, async () => {
    const dump: Dump = JSON.parse(gunzipSync(readFileSync(new URL(name, DUMPS_URL))).toString());
    using folder = temporaryFolder();
    await restore(dump, join(folder.path, "database"));
    await using server = await startLocalServer({ dataFolder: folder.path, clock: () => dump.nowMs, site: new Map() });

    const { session } = (await authOf(server).refreshSession({ refresh_token: dump.refreshToken })).data;
    const transport = transportOf(server, session!.access_token);
    for (const [path, answer] of Object.entries(dump.answers)) {
      // A later release may add fields.
      assert.partialDeepStrictEqual({ [path]: await read(transport, path) }, { [path]: answer });
    }

    const audit = await launch([...GHOSTLAP, "audit", "--site", server.url], folder.path).ended;
    assert.equal(audit.code, 0, audit.stdout + audit.stderr);

    const { runId, chunk, score } = dump.unfinished;
    const { run } = await answerOf(createApiClient(transport).sendChunk(runId, chunk));
    assert.deepEqual([run.status, run.score], ["certified", score]);
  });
}

/** Leaves a folder as the dump's release would have, so that the server finds only later migrations to apply. */
async function restore({ sql }: Dump, folder: string): Promise<void> {
  const store = await openStore({ folder });
  await store.script(`drop schema ghostlap, supabase_migrations cascade; ${sql}`);
  await store.close();
  assert.equal(readFileSync(join(folder, "PG_VERSION"), "utf8").trim(), DATA_FOLDER_VERSION);
}
