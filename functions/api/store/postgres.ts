import postgres from "postgres";
import type { Queries, Store } from "./store.ts";

const INT8 = 20;
/** Supabase's transaction pooler, which takes neither prepared statements nor pipelined queries. */
const POOLER_PORT = /:6543(\/|\?|$)/;

interface Settings extends Pick<postgres.Options<Record<never, never>>, "socket"> {
  /** 0 lets a query take any time. */
  timeoutSeconds?: number;
}

/** Connects when first asked, and again by itself after an outage. */
export function connectPostgres(url: string, { timeoutSeconds = 8, socket }: Settings = {}): Store {
  const prepare = !POOLER_PORT.test(url);
  const sql = postgres(url, {
    socket,
    prepare,
    max_pipeline: prepare ? 100 : 1,
    max: 6,
    idle_timeout: 20,
    connect_timeout: 3,
    query_timeout: timeoutSeconds,
    backoff: () => 0.1,
    fetch_types: false,
    onnotice() {},
    types: { int8: { to: INT8, from: [INT8], serialize: String, parse: Number } },
  });

  const queriesOn = (connection: Pick<typeof sql, "unsafe">): Queries => ({
    query: <Row>(text: string, parameters = []) => connection.unsafe<Row[]>(text, parameters, { prepare }),
    script: async (text) => void await connection.unsafe(text),
  });
  return {
    ...queriesOn(sql),
    transaction: async (work) => (await sql.begin(async (inside) => ({ value: await work(queriesOn(inside)) }))).value,
    close: () => sql.end({ timeout: 1 }),
  };
}
