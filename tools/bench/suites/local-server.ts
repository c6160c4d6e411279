// How long the local server takes to print its address, beside release 0.1.0: `deno task bench local-server`.
import { join } from "node:path";
import { signUpGuest } from "../../demo/guest.ts";
import { checkOutRelease } from "../../harness/releases.ts";
import { GHOSTLAP, launchServer, ROOT, temporaryFolder } from "../../harness/server-process.ts";
import { median, report, timeMs } from "../measure.ts";

const REPEATS = 3;
const CALLERS = 20, GUESTS_EACH = 50;

using folder = temporaryFolder();
using firstRelease = checkOutRelease("0.1.0");

/** The two versions take turns. The first round fills the machine's caches, and is not counted. */
async function reportStart(what: string, command: string, dataFolderOf: (repeat: number) => string): Promise<void> {
  const samples: number[][] = [[], []];
  for (let repeat = 0; repeat <= REPEATS; repeat++) {
    for (const [version, root] of [firstRelease.root, ROOT].entries()) {
      const line = [Deno.execPath(), "run", "-A", join(root, "tools/cli/main.ts"), command];
      const env = { GHOSTLAP_DATA: `${version}-${dataFolderOf(repeat)}` }, startMs = performance.now();
      await using _ = await launchServer(line, folder.path, env);
      if (repeat > 0) samples[version].push(performance.now() - startMs);
    }
  }
  const [before, now] = samples.map(median);
  report(`${what} (release 0.1.0: ${before.toFixed(0)} ms)`, now, "ms");
}

await reportStart("serve, on a new data folder", "serve", (repeat) => `data-${repeat}`);
await reportStart("serve, on an existing one", "serve", () => "data-0");
await reportStart("demo", "demo", () => "unused");

await using server = await launchServer([...GHOSTLAP, "serve"], folder.path);
const signUpMany = async () => {
  for (let guest = 0; guest < GUESTS_EACH; guest++) await signUpGuest(server.connection);
};
const elapsedMs = await timeMs(() => Promise.all(Array.from({ length: CALLERS }, signUpMany)));
report("guest sign-ups over HTTP, on the embedded database", CALLERS * GUESTS_EACH * 1000 / elapsedMs, "a second");
