import assert from "node:assert/strict";
import { nextInt, nextUint32, randomStream } from "./random.ts";

Deno.test("mulberry32 gives its known values for seed 99", () => {
  const stream = randomStream(99);
  assert.deepEqual([nextUint32(stream), nextUint32(stream), nextUint32(stream)], [1118692146, 3456687457, 2323025554]);
});

Deno.test("a copy of a stream goes on as the original does, from the largest seed too", () => {
  const stream = randomStream(0xffff_ffff);
  nextUint32(stream);
  assert.equal(nextUint32({ ...stream }), nextUint32(stream));
});

Deno.test("nextInt reaches both ends of its range and nothing outside it", () => {
  const stream = randomStream(1);
  const seen = new Set(Array.from({ length: 200 }, () => nextInt(stream, -1, 3)));
  assert.deepEqual(seen, new Set([-1, 0, 1, 2, 3]));
});
