// One simulation, in a process of its own: `main.ts storm|week SEED [DATABASE_URL]`. With no URL it uses the embedded
// database. It prints what it met as JSON, and fails if a check does.
import { openStore } from "../../../supabase/local/database/open.ts";
import { connectPostgres } from "../../../functions/api/store/postgres.ts";

const [name, seed, url] = Deno.args;
const { simulate } = name === "storm" ? await import("./storm.ts") : await import("./week/week.ts");
const store = url ? connectPostgres(url) : await openStore();
try {
  console.log(JSON.stringify(Object.fromEntries(await simulate(store, Number(seed)))));
} finally {
  await store.close();
}
