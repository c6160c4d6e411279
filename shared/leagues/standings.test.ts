import assert from "node:assert/strict";
import { dateMsOf } from "../ranked/calendar.ts";
import { dayStandings, mondayOf, recordsOf, weekStandings } from "./standings.ts";

const scoresOf = (id: string, ...scores: number[]) => scores.map((score, at) => ({ id, day: 4 + at, score }));

Deno.test("a week runs from Monday's Daily to Sunday's", () => {
  for (let day = 1; day < 30; day++) {
    assert.equal(new Date(dateMsOf(mondayOf(day))).getUTCDay(), 1);
    assert.ok(day - mondayOf(day) >= 0 && day - mondayOf(day) < 7);
  }
});

const pointsOn = (day: number, scores: number[], oldPointsUntil?: number) =>
  dayStandings(scores.map((score, at) => ({ id: String(at), day, score })), oldPointsUntil).map(({ points }) => points);

Deno.test("points follow from place alone, equal scores share one, and a score of 0 earns none", () => {
  assert.deepEqual(pointsOn(1, [9, 8, 7, 6]), [100, 71, 58, 50]);
  assert.deepEqual(pointsOn(1, [0, 9, 5, 9]), [100, 100, 58, 0]);
  assert.deepEqual(pointsOn(1, [9, 8, ...Array(10).fill(1)]).slice(0, 2), [100, 71]);
});

Deno.test("a week that began before the upgrade keeps a point for each lower score, to its end", () => {
  assert.deepEqual(pointsOn(10, [0, 9, 5, 9], 5), [3, 3, 2, 1]);
  assert.deepEqual(pointsOn(11, [0, 9, 5, 9], 10), [100, 100, 58, 0]);
});

Deno.test("the best five days count, and equal points share a rank", () => {
  const scores = [...scoresOf("a", 1, 9, 9, 9, 1, 1, 0, 9), ...scoresOf("b", 9, 5, 5, 5, 5, 5), ...scoresOf("c", 5)];
  assert.deepEqual(weekStandings(scores, 4), [
    { id: "b", rank: 1, points: 442, days: [100, 71, 71, 71, 100, 100, null], dropped: [3] },
    { id: "a", rank: 1, points: 442, days: [58, 100, 100, 100, 71, 71, 0], dropped: [0, 6] },
    { id: "c", rank: 3, points: 71, days: [71, null, null, null, null, null, null], dropped: [] },
  ]);
  assert.deepEqual(recordsOf("a", scores).get("b"), { won: 3, lost: 3, tied: 0 });
});
