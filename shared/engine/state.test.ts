import assert from "node:assert/strict";
import { cloneState, copyState, hashState } from "./state.ts";

const sample = () => ({ score: 3, over: 0, x: -7, ring: Int32Array.of(1, -2), cells: Uint8Array.of(0, 5) });

Deno.test("a clone or a copy is equal to its source and shares no array with it", () => {
  const source = sample(), clone = cloneState(source);
  const copy = { score: 0, over: 1, x: 0, ring: new Int32Array(2), cells: new Uint8Array(2) };
  copyState(source, copy);
  source.ring[0] = source.cells[0] = 9;
  assert.deepEqual(clone, sample());
  assert.deepEqual(copy, sample());
});

Deno.test("the hash changes with every field, and with the order of an array", () => {
  const changes = [{}, { score: 4 }, { over: 1 }, { x: 7 }, { ring: Int32Array.of(-2, 1) }, {
    cells: Uint8Array.of(0, 4),
  }];
  const hashes = changes.map((change) => hashState({ ...sample(), ...change }));
  assert.equal(new Set(hashes).size, changes.length);
  assert.equal(hashState(sample()), hashes[0]);
});
