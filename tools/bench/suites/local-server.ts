// How long the local server takes to print its address: `deno task bench local-server`.
import { signUpGuest } from "../../demo/guest.ts";
import { GHOSTLAP, launchServer, temporaryFolder } from "../../harness/server-process.ts";
import { median, report, timeMs } from "../measure.ts";

const REPEATS = 3;
const CALLERS = 20, GUESTS_EACH = 50;

using folder = temporaryFolder();

/** The first round fills the machine's caches, and is not counted. */
async function reportStart(what: string, command: string, dataFolderOf: (repeat: number) => string): Promise<void> {
  const samples: number[] = [];
  for (let repeat = 0; repeat <= REPEATS; repeat++) {
    const env = { GHOSTLAP_DATA: dataFolderOf(repeat) }, startMs = performance.now();
    await using _ = await launchServer([...GHOSTLAP, command], folder.path, env);
    if (repeat > 0) samples.push(performance.now() - startMs);
  }
  report(what, median(samples), "ms");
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
