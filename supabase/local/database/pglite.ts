import type { PGlite, Transaction } from "@electric-sql/pglite";
import type { Parameter, Queries, Store } from "../../../functions/api/store/store.ts";

function queriesOn(connection: PGlite | Transaction): Queries {
  return {
    query: async <Row>(sql: string, parameters: readonly Parameter[] = []) =>
      (await connection.query<Row>(sql, [...parameters])).rows,
    script: async (sql) => void await connection.exec(sql),
  };
}

export function pgliteStore(database: PGlite): Store {
  return {
    ...queriesOn(database),
    transaction: (work) => database.transaction((inside) => work(queriesOn(inside))),
    close: () => database.close(),
  };
}
