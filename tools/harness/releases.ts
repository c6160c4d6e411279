// A release, taken from this repository's history, to run beside the present code.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Queries } from "../../functions/api/store/store.ts";
import { ROOT } from "./server-process.ts";

const COMMITS = { "0.1.0": "933035c", "0.2.0": "9d25405" };

export function checkOutRelease(version: keyof typeof COMMITS) {
  const archive = execFileSync("git", ["archive", COMMITS[version]], { cwd: ROOT, maxBuffer: Infinity });
  const root = mkdtempSync(join(tmpdir(), `ghostlap-${version}-`));
  const migrations = join(root, "supabase/migrations");
  execFileSync("tar", ["-x"], { cwd: root, input: archive });
  execFileSync(Deno.execPath(), ["install", "--quiet"], { cwd: root });
  return {
    root,
    async migrate(store: Queries): Promise<void> {
      for (const file of readdirSync(migrations).sort()) {
        await store.script(readFileSync(join(migrations, file), "utf8"));
      }
    },
    [Symbol.dispose]: () => rmSync(root, { recursive: true }),
  };
}
