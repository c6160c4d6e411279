import type { PGlite, Transaction } from "@electric-sql/pglite";
import type { Parameter, Queries, Store } from "../../../functions/api/store/store.ts";

export function pgliteStore(database: PGlite): Store {
  return {
    ...queriesOn(database),
    transaction: (work) => database.transaction((inside) => work(queriesOn(inside))),
    close: () => database.close(),
  };
}

function queriesOn(connection: PGlite | Transaction): Queries {
  return {
    async query<Row>(sql: string, parameters: readonly Parameter[] = []) {
      return (await connection.query<Row>(sql, [...parameters])).rows;
    },
    async script(sql) {
      await connection.exec(sql);
    },
  };
}
