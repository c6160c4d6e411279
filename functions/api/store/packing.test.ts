import * as fc from "fast-check";
import assert from "node:assert/strict";
import type { Input } from "../../../shared/engine/replay.ts";
import type { Stamp } from "../../../shared/ranked/evidence.ts";
import { packInputs, packStamps, unpackInputs, unpackStamps } from "./packing.ts";

Deno.test("stored evidence keeps its layout", () => {
  assert.deepEqual([...packInputs([[40, 1], [340, 2]])], [1, 40, 1, 0xac, 0x02, 2]);
  assert.deepEqual([...packStamps([[5, 128, 0], [5, 130, 7]])], [1, 5, 0x80, 0x01, 0, 0, 2, 7]);
  assert.throws(() => unpackInputs(Uint8Array.of(2)), /format 2/);
});

Deno.test("any evidence comes back as it went in", () => {
  const rising = fc.array(fc.nat()).map((figures) => figures.toSorted((a, b) => a - b));
  const roundTrips = fc.property(rising, (figures) => {
    const inputs = figures.map((tick, index): Input => [tick, index % 4 + 1]);
    const stamps = figures.map((figure): Stamp => [figure >> 9, figure, figure >> 3]);
    assert.deepEqual(unpackInputs(packInputs(inputs)), inputs);
    assert.deepEqual(unpackStamps(packStamps(stamps)), stamps);
  });
  fc.assert(roundTrips, { seed: 1 });
});
