import assert from "node:assert/strict";
import { games } from "../../shared/games/registry.ts";
import { playHonestly } from "./player.ts";

for (const game of games) {
  Deno.test(`200 honest players of ${game.id} on poor networks are all counted in full`, async () => {
    for (let seed = 0; seed < 200; seed++) {
      const { played, run } = await playHonestly(game, seed);
      assert.deepEqual([run.countedTicks, run.score], [played.ticks, played.score], `seed ${seed}`);
    }
  });
}
