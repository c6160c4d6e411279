import postgres from "postgres";
import { inGroups } from "./groups.ts";
import type { Parameter, Queries, Store } from "./store.ts";

const BOOLEAN = 16, BYTEA = 17, INT8 = 20, UNKNOWN = 705;
/** Supabase's transaction pooler, which takes neither prepared statements nor pipelined queries. */
const POOLER_PORT = /:6543(\/|\?|$)/;

const CONNECTIONS = 6;
/** A statement that waits for a lock, or is slow, holds up those that share its round trip no longer than this. */
const GIVE_WAY = "select set_config('lock_timeout', '50', true), set_config('statement_timeout', '1000', true)";

type Statement = Parameters<Queries["query"]>;

interface Settings extends Pick<postgres.Options<Record<never, never>>, "socket"> {
  /** 0 lets a query take any time. */
  timeoutSeconds?: number;
  /** Whether the URL is a transaction pooler's. By default its port says. */
  pooled?: boolean;
}

/** Connects when first asked, and again by itself after an outage. */
export function connectPostgres(url: string, settings: Settings = {}): Store {
  const { timeoutSeconds = 8, socket, pooled = POOLER_PORT.test(url) } = settings, prepare = !pooled;
  const sql = postgres(url, {
    socket,
    prepare,
    max_pipeline: prepare ? 100 : 1,
    max: CONNECTIONS,
    idle_timeout: 20,
    connect_timeout: 3,
    query_timeout: timeoutSeconds,
    backoff: () => 0.1,
    fetch_types: false,
    onnotice() {},
    types: { int8: { to: INT8, from: [INT8], serialize: String, parse: Number } },
  });

  // The driver spends a round trip asking for the type of a parameter that has none. Told that it is "unknown", it
  // asks nothing, and PostgreSQL works the type out just the same.
  const typed = (value: Parameter) =>
    sql.typed(value, value instanceof Uint8Array ? BYTEA : typeof value === "boolean" ? BOOLEAN : UNKNOWN);
  type Connection = Pick<typeof sql, "unsafe">;
  const send = <Row>(connection: Connection, [text, parameters = []]: Statement) =>
    connection.unsafe<Row[]>(text, parameters.map(typed), { prepare, simple: false });

  const queriesOn = (connection: Connection): Queries => ({
    query: (...statement) => send(connection, statement),
    script: async (text) => void await connection.unsafe(text),
  });
  const alone = queriesOn(sql);

  /** A batch ends with one Sync, so to a pooler it is one query. It is also one transaction. */
  const inOneTrip = inGroups<Statement, unknown[]>(CONNECTIONS, async (statements) => {
    if (statements.length === 1) return [await alone.query(...statements[0])];
    // Players who finish together ask the same about their day, and one answer serves them all.
    const keys = statements.map((statement, index) =>
      statement[0].startsWith("select") ? JSON.stringify(statement) : index
    );
    const different = [...new Set(keys)];
    try {
      const queries = different.map((key) => send(sql, statements[keys.indexOf(key)]));
      const [, ...results] = await sql.batch([send(sql, [GIVE_WAY]), ...queries]);
      return keys.map((key) => results[different.indexOf(key)]);
    } catch (error) {
      // A refusal has undone them all, so each can be sent again by itself.
      if (!(error instanceof postgres.PostgresError)) throw error;
      return statements.map((statement) => alone.query(...statement));
    }
  });

  return {
    ...alone,
    query: <Row>(...statement: Statement) => inOneTrip(statement) as Promise<Row[]>,
    transaction: async (work) => (await sql.begin(async (inside) => ({ value: await work(queriesOn(inside)) }))).value,
    close: () => sql.end({ timeout: 1 }),
  };
}
