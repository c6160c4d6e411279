import { connectPostgres } from "../../../functions/api/store/postgres.ts";
import type { Store } from "../../../functions/api/store/store.ts";
import { openStore } from "../../../supabase/local/database/open.ts";

/**
 * Runs a simulation as this process's whole job, with the arguments `SEED [DATABASE_URL]`. With no URL it uses the
 * embedded database. It prints what the simulation met as JSON, and fails if a check does.
 */
export async function runAsProcess(simulate: (store: Store, seed: number) => Promise<Map<string, number>>) {
  const [seed, url] = Deno.args;
  const store = url ? connectPostgres(url) : await openStore();
  try {
    console.log(JSON.stringify(Object.fromEntries(await simulate(store, Number(seed)))));
  } finally {
    await store.close();
  }
}
