// Shows that the week's simulation catches each mutation, in a copy of this checkout:
// `deno run -A tools/harness/faults/mutate.ts [NUMBER…]`. It fails if one no longer applies, or breaks no guarantee.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, ROOT, temporaryFolder } from "../server-process.ts";
import { type Mutation, MUTATIONS } from "./mutations.ts";

const TEST = ["test", "-A", "--no-check", "--filter=every guarantee", "tools/harness/faults/simulation.test.ts"];
const BREACH = /(Guarantee \d \(.*?\)) is broken[^]*?That was in (step \d+)/;

async function simulateWith(edits: Mutation["edits"]) {
  using copy = temporaryFolder();
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const path of execFileSync("git", listing, { cwd: ROOT, encoding: "utf8" }).split("\0").filter(Boolean)) {
    cpSync(join(ROOT, path), join(copy.path, path));
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy.path, "node_modules"));
  for (const [path, from, to] of edits) {
    const parts = readFileSync(join(copy.path, path), "utf8").split(from);
    if (parts.length !== 2) return undefined;
    writeFileSync(join(copy.path, path), parts.join(to));
  }
  // With CI set, a program that is missing fails the test, where it would be skipped.
  return await launch([Deno.execPath(), ...TEST], copy.path, { NO_COLOR: "1", CI: "true" }).ended;
}

const unchanged = (await simulateWith([]))!;
if (unchanged.code !== 0) {
  throw new Error(`The simulation fails with no mutation:\n${unchanged.stdout}${unchanged.stderr}`);
}

for (const [index, { fault, edits }] of MUTATIONS.entries()) {
  const number = String(index + 1);
  if (Deno.args.length > 0 && !Deno.args.includes(number)) continue;
  const result = await simulateWith(edits);
  const breach = result && BREACH.exec(result.stdout);
  console.log(`${number.padStart(2)}. ${fault}`);
  if (breach) console.log(`    Caught by ${breach[1]}, in ${breach[2]}`);
  else if (!result) console.log("    NO LONGER APPLIES");
  else console.log(result.code === 0 ? "    NOT CAUGHT" : `    FAILED, but on no guarantee:\n${result.stdout}`);
  if (!breach) Deno.exitCode = 1;
}
