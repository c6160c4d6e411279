import { ApiError } from "./errors.ts";
import type { Queries, Store } from "../store/store.ts";

function unavailable(cause: unknown): never {
  const message = "The database is not available. Try again in a moment.";
  throw new ApiError(503, "unavailable", message, { retryAfterMs: 2000, cause });
}

function guarded(queries: Queries): Queries {
  return {
    query: <Row>(...statement: Parameters<Queries["query"]>) => queries.query<Row>(...statement).catch(unavailable),
    script: (sql) => queries.script(sql).catch(unavailable),
  };
}

/** The same store, with each of its failures as a 503. Every write is safe to repeat, so clients retry. */
export function failingAsUnavailable(store: Store): Store {
  return {
    ...guarded(store),
    transaction: (work) =>
      store.transaction((queries) => work(guarded(queries))).catch((error) => {
        if (error instanceof ApiError) throw error;
        unavailable(error);
      }),
    close: () => store.close(),
  };
}
