import { readdirSync, readFileSync } from "node:fs";
import type { Store } from "../../../functions/api/store/store.ts";

const MIGRATIONS_URL = new URL("../../migrations/", import.meta.url);
/** Any number that nothing else in the database locks on. */
const MIGRATION_LOCK = 0x67_6c_61_70;

export interface Migration {
  version: string;
  name: string;
  sql: string;
}

export function readMigrations(): Migration[] {
  return readdirSync(MIGRATIONS_URL).sort().flatMap((file) => {
    const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
    return version ? { version, name, sql: readFileSync(new URL(file, MIGRATIONS_URL), "utf8") } : [];
  });
}

/** Applies the migrations that the database lacks, all or none, and notes them where the Supabase CLI does. */
export function migrate(store: Store): Promise<void> {
  return store.transaction(async (queries) => {
    await queries.script(`
      select pg_advisory_xact_lock(${MIGRATION_LOCK});
      create schema if not exists supabase_migrations;
      create table if not exists supabase_migrations.schema_migrations (
        version text primary key, statements text[], name text
      )`);
    const applied = await queries.query<Pick<Migration, "version">>(
      "select version from supabase_migrations.schema_migrations",
    );
    for (const { version, name, sql } of readMigrations()) {
      if (applied.some((row) => row.version === version)) continue;
      await queries.script(sql);
      const note = "insert into supabase_migrations.schema_migrations (version, name) values ($1, $2)";
      await queries.query(note, [version, name]);
    }
  });
}
