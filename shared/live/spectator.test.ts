import assert from "node:assert/strict";
import { kite } from "../../tools/harness/kite/rules.ts";
import { defineGame } from "../engine/define-game.ts";
import type { GameState } from "../engine/game.ts";
import { Recorder } from "../engine/recorder.ts";
import { batchOf } from "./batch.ts";
import { Sender } from "./sender.ts";
import { Spectator } from "./spectator.ts";

const COURSE = { seed: 1, rules: 1 };

/** Each action adds its number to the score, so the score shows every input. */
const adder = defineGame<GameState & { tick: number }>({
  id: "adder",
  rules: 1,
  title: "Adder",
  ticksPerSecond: 10,
  maxTicks: 100,
  actions: ["one", "two", "three"],
  create: () => ({ score: 0, over: 0, tick: 0 }),
  step(state, action) {
    state.score += action * ++state.tick;
    return 0;
  },
});

function setUp(viewersGame = adder) {
  const run = new Recorder(adder, COURSE);
  for (let tick = 0; tick < adder.maxTicks; tick += 3) run.press(1 + tick % 2 * 2, tick);
  const sender = new Sender(run);
  const sendUpTo = (tick: number) => (run.seek(tick), sender.next());
  return { run, sender, sendUpTo, spectator: new Spectator(viewersGame, COURSE) };
}

Deno.test("a batch starts a second back, so one lost batch needs no repair", () => {
  const { run, sendUpTo, spectator } = setUp();
  spectator.addBatch(sendUpTo(20));
  sendUpTo(25);
  const batch = sendUpTo(30);
  assert.deepEqual([batch.from, spectator.addBatch(batch)], [15, "taken"]);
  assert.deepEqual(spectator.run.toReplay(), run.toReplay());
});

Deno.test("a longer gap is noticed and filled, and old or repeated batches change nothing", () => {
  const { run, sender, sendUpTo, spectator } = setUp();
  const first = sendUpTo(20), second = sendUpTo(50);
  spectator.addBatch(first);
  assert.equal(spectator.addBatch(sendUpTo(60)), "gap");
  assert.equal(spectator.neededTick, 20);
  const repair = sender.next(20);
  for (const batch of [repair, second, repair, first]) spectator.addBatch(batch);
  assert.deepEqual(spectator.run.toReplay(), run.toReplay());
});

Deno.test("a batch that misses its hash is not kept, and the whole log is asked for", () => {
  const { sendUpTo, spectator } = setUp();
  spectator.addBatch(sendUpTo(20));
  const before = spectator.run.toReplay();
  assert.equal(spectator.addBatch({ ...sendUpTo(40), inputs: [60] }), "desync");
  assert.deepEqual(spectator.run.toReplay(), before);
  assert.equal(spectator.neededTick, 0);
});

Deno.test("a copy that went wrong earlier is repaired by the whole log", () => {
  const { run, sender, sendUpTo, spectator } = setUp();
  spectator.addBatch(batchOf(new Recorder(adder, COURSE, [[4, 2]]).seek(20), 0));
  sendUpTo(20);
  assert.equal(spectator.addBatch(sendUpTo(30)), "desync");
  assert.equal(spectator.addBatch(sender.next(spectator.neededTick)), "taken");
  assert.deepEqual(spectator.run.toReplay(), run.toReplay());
  assert.equal(spectator.neededTick, 30);
});

Deno.test("a device that simulates differently says so, and stops asking", () => {
  const { sender, sendUpTo, spectator } = setUp({ ...adder, step: (state) => adder.step(state, 1) });
  spectator.addBatch(sendUpTo(30));
  assert.equal(spectator.diverged, false);
  for (let repairs = 0; repairs < 2; repairs++) spectator.addBatch(sender.next(spectator.neededTick));
  assert.deepEqual([spectator.diverged, spectator.neededTick], [true, undefined]);
});

Deno.test("batches that no run could give are ignored, as is anything after the end", () => {
  const { sendUpTo, spectator } = setUp();
  for (
    const batch of [{ from: 0, to: 101, inputs: [] }, { from: 0, to: 5, inputs: [15] }, { from: 9, to: 3, inputs: [] }]
  ) {
    assert.equal(spectator.addBatch({ ...batch, hash: 0 }), "ignored");
  }
  spectator.addBatch(sendUpTo(100));
  assert.equal(spectator.addBatch(batchOf(new Recorder(adder, COURSE).seek(100), 0)), "ignored");
});

Deno.test("held buttons that change on every tick arrive whole, in one small batch for each sending", () => {
  const course = { seed: 1, rules: kite.rules }, run = new Recorder(kite, course);
  const sender = new Sender(run), spectator = new Spectator(kite, course);
  while (run.tick < 1000) {
    run.hold(run.tick % 3 + 1);
    run.step();
    if (run.tick % 20 > 0) continue;
    const batch = sender.next();
    assert.ok(JSON.stringify(batch).length < 400);
    spectator.addBatch(batch);
  }
  assert.deepEqual([spectator.run.toReplay(), spectator.run.state], [run.toReplay(), run.state]);
});
