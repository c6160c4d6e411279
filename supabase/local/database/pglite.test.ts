import assert from "node:assert/strict";
import { openStore } from "./open.ts";
import type { Queries } from "../../../functions/api/store/store.ts";

Deno.test("a statement still answers after a failure, a rollback or a change of its table", async () => {
  await using stack = new AsyncDisposableStack();
  const store = stack.adopt(await openStore(), (opened) => opened.close());
  const INSERT = "insert into notes (id) values ($1) returning *";
  const add = (queries: Queries, id: number) => queries.query(INSERT, [id]);

  await assert.rejects(add(store, 1), /"notes" does not exist/);
  await store.script("create table notes (id integer primary key)");
  const twice = (queries: Queries) => Promise.all([add(queries, 1), add(queries, 1)]);
  await assert.rejects(store.transaction(twice), /duplicate key/);
  assert.deepEqual(await Promise.all([add(store, 1), add(store, 2)]), [[{ id: 1 }], [{ id: 2 }]]);

  await store.script("alter table notes add words text default 'none'");
  assert.deepEqual(await add(store, 3), [{ id: 3, words: "none" }]);
  const ended = await store.transaction((queries) => Promise.resolve(queries));
  await assert.rejects(add(ended, 4), /Transaction is closed/);
});
