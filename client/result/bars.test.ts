import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Counts } from "../../shared/api/field.ts";
import { barsOf, positionAmong, quantileOf, tallestOf } from "./bars.ts";

const anyCounts = fc.uniqueArray(fc.nat(8000), { minLength: 1, maxLength: 60 }).chain((values) =>
  fc.tuple(
    ...values.sort((a, b) => a - b).map((value) => fc.tuple(fc.constant(value), fc.integer({ min: 1, max: 900 }))),
  )
) as fc.Arbitrary<Counts>;

Deno.test("bars cover every value once, hold just the runs within them, and stay few", () => {
  fc.assert(
    fc.property(anyCounts, fc.boolean(), (counts, leap) => {
      const bars = barsOf(counts, { leap });
      assert.ok(bars.length <= 26);
      assert.deepEqual(bars.map(({ from }) => from), [0, ...bars.slice(0, -1).map(({ to }) => to + 1)]);
      assert.equal(bars.at(-1)!.to, counts.at(-1)![0]);
      for (const { from, to, runs } of bars) {
        assert.equal(runs, counts.reduce((sum, [value, runs]) => sum + (value >= from && value <= to ? runs : 0), 0));
      }
    }),
    { seed: 1 },
  );
});

Deno.test("one far better run does not squeeze the field into a corner", () => {
  const bars = barsOf([[2, 10], [5, 15], [11, 4], [900, 1]]);
  assert.deepEqual([bars.length, tallestOf(bars), bars.at(-1)], [13, { from: 5, to: 5, runs: 15 }, {
    from: 12,
    to: 900,
    runs: 1,
  }]);
  assert.deepEqual([0, 5.5, 2000].map((value) => positionAmong(bars, value)), [0, 5.5 / 13, 1]);
});

Deno.test("where a finish leaps, those who fell short and those who finished each get half of the chart", () => {
  const bars = barsOf([[10, 3], [95, 2], [5100, 1], [5400, 2], [5699, 1]], { leap: true });
  assert.deepEqual([bars.length, bars[12]], [25, { from: 96, to: 5099, runs: 0 }]);
  assert.equal(bars.filter(({ runs }) => runs > 0).length, 5);
});

Deno.test("scores that the server counted together are spread over their band", () => {
  const bands = Array.from({ length: 48 }, (_, band): Counts[0] => [7 * band, 700, 7 * band + 6]);
  assert.ok(barsOf(bands).every(({ from, to, runs }) => runs === 100 * (to - from + 1)));
  assert.deepEqual([quantileOf([[0, 100, 100]], 0.5), quantileOf([[1, 1], [4, 1], [9, 1]], 0.5)], [50, 4]);
});
