import assert from "node:assert/strict";
import { inGroups } from "./groups.ts";

Deno.test("items that come together share a group, as do those that come meanwhile, and none is empty", async () => {
  const groups: number[][] = [], first = Promise.withResolvers<void>();
  const double = inGroups<number, number>(1, async (items) => {
    if (groups.push(items) === 1) await first.promise;
    return items.map((item) => 2 * item);
  });
  const early = [double(1), double(2)];
  await Promise.resolve();
  const later = Array.from({ length: 40 }, (_, at) => double(at));
  first.resolve();
  assert.deepEqual([await Promise.all(early), (await Promise.all(later))[39]], [[2, 4], 78]);
  assert.deepEqual(groups.map(({ length }) => length), [2, 32, 8]);
});

Deno.test("a group that fails, or a result that hangs, holds up no later group", async () => {
  const ask = inGroups<string, string>(1, ([item]) => {
    if (item === "fails") throw new Error(item);
    return Promise.resolve([item === "hangs" ? new Promise<string>(() => {}) : item]);
  });
  await assert.rejects(ask("fails"), /fails/);
  ask("hangs");
  await Promise.resolve();
  assert.equal(await ask("next"), "next");
});
