// The smallest game of held buttons: a dot runs along ten cells, and scores 10 for each coin that it meets.
import assert from "node:assert/strict";
import { defineGame, GameEvent, nextInt } from "ghostlap";
import { actionHolding } from "../../../shared/engine/define-game.ts";
import { Recorder } from "../../../shared/engine/recorder.ts";
import { Sender } from "../../../shared/live/sender.ts";
import { Spectator } from "../../../shared/live/spectator.ts";

const LEFT = 1, RIGHT = 2, CELLS = 10;

const coin = defineGame({
  id: "coin",
  rules: 1,
  title: "Coin",
  ticksPerSecond: 5,
  maxTicks: 60,
  buttons: ["left", "right"],
  create(seed) {
    const state = { score: 0, over: 0, rng: seed | 0, dot: 0, coin: 0 };
    state.coin = nextInt(state, 1, CELLS - 1);
    return state;
  },
  step(state, held) {
    state.dot = Math.max(0, Math.min(state.dot + (held & RIGHT ? 1 : 0) - (held & LEFT ? 1 : 0), CELLS - 1));
    if (state.dot !== state.coin) return 0;
    state.score += 10;
    state.coin = nextInt(state, 0, CELLS - 1);
    return GameEvent.Scored;
  },
});

Deno.test("coin: from the changes of buttons alone, player and spectator both end at cell 9 with 40 points", () => {
  const course = { seed: 99, rules: 1 };
  const player = new Recorder(coin, course), sender = new Sender(player), spectator = new Spectator(coin, course);
  while (!player.ended) {
    if (player.tick % 7 === 0) player.press(actionHolding(RIGHT));
    if (player.tick % 7 === 4) player.press(actionHolding(LEFT));
    player.step();
    if (player.tick % 15 === 0) spectator.addBatch(sender.next());
  }
  for (const { state, tick } of [player, spectator.run]) assert.deepEqual([state.dot, state.score, tick], [9, 40, 60]);
});
