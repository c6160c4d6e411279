import { connectPostgres } from "../../../functions/api/store/postgres.ts";
import type { Store } from "../../../functions/api/store/store.ts";
import { migrate } from "./migrate.ts";

/** A migrated database: PostgreSQL at `url`, or else PGlite in `folder`, or else PGlite in memory. */
export async function openStore({ url, folder }: { url?: string; folder?: string } = {}): Promise<Store> {
  const store = url ? connectPostgres(url) : await (await import("./embedded.ts")).openEmbedded(folder);
  try {
    await migrate(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
