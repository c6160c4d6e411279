#!/usr/bin/env node
// The npm package's `ghostlap` command: it runs the TypeScript sources on the Deno that npm installed beside them.
import { spawn } from "node:child_process";
import { accessSync, constants, cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, statSync } from "node:fs";
import { constants as osConstants, homedir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

// The package's own `deno` command passes no signals on, so a stopped `ghostlap serve` would leave its server running.
const deno = createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
const root = writableRoot(fileURLToPath(new URL("../../", import.meta.url)));

const command = ["run", "-A", "--config", join(root, "deno.json"), join(root, "tools/cli/main.ts")];
const env = { ...process.env, INIT_CWD: process.cwd(), DENO_NO_UPDATE_CHECK: "1" };
const child = spawn(deno, [...command, ...process.argv.slice(2)], { stdio: "inherit", env });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code, signal) => process.exit(code ?? 128 + osConstants.signals[signal]));

/** At its first run Deno puts the import map's libraries beside the sources, so a read-only install runs from a copy. */
function writableRoot(installed) {
  try {
    accessSync(installed, constants.W_OK);
    return installed;
  } catch {
    const installedAt = statSync(join(installed, "package.json")).ctimeMs;
    const copy = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "ghostlap", String(installedAt));
    if (existsSync(copy)) return copy;
    mkdirSync(dirname(copy), { recursive: true });
    const partial = mkdtempSync(`${copy}-`);
    cpSync(installed, partial, { recursive: true, filter: (path) => path !== join(installed, "node_modules") });
    renameSync(partial, copy);
    return copy;
  }
}
