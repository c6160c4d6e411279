import { PGlite } from "@electric-sql/pglite";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { Store } from "../../../functions/api/store/store.ts";
import { migrate, readMigrations } from "./migrate.ts";
import { pgliteStore } from "./pglite.ts";

/** PGlite in `folder`, or in memory. The caller sees to it that only one process opens a folder. */
export async function openEmbedded(folder?: string): Promise<Store> {
  if (!folder) return pgliteStore(await PGlite.create({ loadDataDir: await emptySnapshot() }));
  if (!existsSync(join(folder, "PG_VERSION"))) await createFolder(folder);
  return pgliteStore(await PGlite.create(folder));
}

/** It is made beside its place and then moved there, so that a kill leaves no half-made database. */
async function createFolder(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { recursive: true });
  await (await PGlite.create(draft, { loadDataDir: await emptySnapshot() })).close();
  await rename(draft, folder);
}

/** A migrated, empty database. Loading one takes a tenth of the time that making one does, so it is cached. */
async function emptySnapshot(): Promise<Blob> {
  const recipe = JSON.stringify([import.meta.resolve("@electric-sql/pglite"), readMigrations()]);
  const name = `empty-${createHash("sha256").update(recipe).digest("hex").slice(0, 16)}.tar.gz`;
  const path = join(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache"), "ghostlap", name);
  if (existsSync(path)) return new Blob([await Deno.readFile(path)]);

  const database = await PGlite.create();
  await migrate(pgliteStore(database));
  const snapshot = await database.dumpDataDir("gzip");
  await database.close();
  // Without a cache that can be written, each new database is only slower.
  await saveWhole(path, snapshot).catch(() => {});
  return snapshot;
}

async function saveWhole(path: string, content: Blob): Promise<void> {
  const draft = `${path}.${crypto.randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, await content.bytes());
  await rename(draft, path);
}
