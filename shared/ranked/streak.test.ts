import assert from "node:assert/strict";
import { dayAt, UTC_DAYS } from "../../tools/harness/utc-days.ts";
import { streaksOf } from "./streak.ts";
import { parseTimeZone } from "./time-zone.ts";

const LOS_ANGELES = "America/Los_Angeles";

/** The zone, when each run began, the time now, and the streak. 2027-01-04 is a Monday. */
const CASES: Record<string, [string, string[], string, number]> = {
  "Monday 15:00, then Tuesday 17:00": [LOS_ANGELES, ["01-04T15:00-08:00", "01-05T17:00-08:00"], "01-05T18:00-08:00", 2],
  "the same instants in UTC": ["UTC", ["01-04T15:00-08:00", "01-05T17:00-08:00"], "01-05T18:00-08:00", 1],
  "16:30 on each side of a clock change": [
    LOS_ANGELES,
    ["11-06T16:30-07:00", "11-07T16:30-08:00"],
    "11-07T17:00-08:00",
    2,
  ],
  "the next Daily, two dates on": [LOS_ANGELES, ["01-04T17:00-08:00", "01-06T15:00-08:00"], "01-06T15:30-08:00", 2],
  "two Dailies on one date": [LOS_ANGELES, ["01-04T15:00-08:00", "01-04T17:00-08:00"], "01-04T18:00-08:00", 2],
  "alive until the next date ends": [LOS_ANGELES, ["01-04T15:00-08:00"], "01-05T23:59-08:00", 1],
  "over once it has": [LOS_ANGELES, ["01-04T15:00-08:00"], "01-06T00:00-08:00", 0],
  "a Daily and a date both missed": [LOS_ANGELES, ["01-04T15:00-08:00", "01-06T09:00-08:00"], "01-06T10:00-08:00", 1],
  "east of Greenwich": ["Asia/Kathmandu", ["01-04T05:00+05:45", "01-05T06:00+05:45"], "01-05T07:00+05:45", 2],
  "no runs": [LOS_ANGELES, [], "01-04T15:00-08:00", 0],
};

Deno.test("a streak goes on with the next Daily, or with the player's next date", () => {
  const at = (time: string) => Date.parse(`2027-${time}`);
  for (const [name, [timeZone, starts, now, expected]] of Object.entries(CASES)) {
    const zone = parseTimeZone(timeZone);
    assert.ok(zone.ok);
    const { dateAt } = zone.value;
    const runs = starts.map(at).map((startedMs) => ({ day: dayAt(startedMs), startedMs }));
    const { streak } = streaksOf(runs.map((run) => ({ first: run, last: run })), UTC_DAYS.at(at(now)), dateAt);
    assert.equal(streak, expected, name);
  }
});

Deno.test("streaks are the same whether their days come one by one or in sequences", () => {
  const on = (day: number) => ({ day, startedMs: UTC_DAYS.dayStartMs(day) });
  for (let pattern = 1; pattern < 256; pattern++) {
    const marks = pattern.toString(2), found = [...marks.matchAll(/1+/g)], lengths = found.map(([it]) => it.length);
    const now = UTC_DAYS.at(UTC_DAYS.dayStartMs(marks.length));
    const expected = { streak: marks.endsWith("1") ? lengths.at(-1) : 0, longestStreak: Math.max(...lengths) };
    const whole = found.map(({ index }, at) => ({ first: on(index), last: on(index + lengths[at] - 1) }));
    const single = [...marks].flatMap((mark, day) => mark === "1" ? { first: on(day), last: on(day) } : []);
    assert.deepEqual([streaksOf(whole, now, dayAt), streaksOf(single, now, dayAt)], [expected, expected], marks);
  }
});
