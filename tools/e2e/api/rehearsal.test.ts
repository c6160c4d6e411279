import assert from "node:assert/strict";
import { fly } from "../../autopilot/fly.ts";
import { games } from "../../project/current.ts";
import { accepted, apiTest, startBody, type World } from "../../harness/api.ts";
import { playEarlier } from "../../harness/regulars.ts";
import { isRehearsed, LESSONS, playLesson } from "../../harness/rehearsals.ts";

const [game] = games, HOME = "203.0.113.7", SCHOOL = "2001:db8::1";

const playersAt = (world: World, address: string, length: number) =>
  Promise.all(Array.from({ length }, () => world.player({ address })));

apiTest(
  "a low score after a look, a high one elsewhere and the first run of a network are not signalled",
  async (world) => {
    const flights = [[HOME, 20], [HOME, 4], ["203.0.113.8", 22]] as const;
    for (const [jitter, [address, seconds]] of flights.entries()) {
      const run = await world.play(await world.player({ address }), { seconds, jitter });
      assert.equal(await isRehearsed(world, run), false);
    }
  },
);

apiTest("a run that starts elsewhere is signalled if it is picked up on the network that looked", async (world) => {
  await world.start(await world.player({ address: HOME }));
  const away = await world.start(await world.player({ address: "203.0.113.8" }));
  const atHome = await world.player({ id: away.player.id, address: HOME });
  accepted(await atHome.start(game.id, "today", startBody(game.id, away.attempt)));
  accepted(await world.send(away, fly({ game: game.id, seed: away.seed, seconds: 8, jitter: 1 })));
  assert.ok(await isRehearsed(world, away));
});

apiTest("a family of regulars is not signalled", async (world) => {
  const family = await playersAt(world, HOME, 3);
  await playEarlier(world, family, [4, 3, 2]);
  assert.equal(await playLesson(world, game.id, family, "one after another"), 0);
});

for (const lesson of LESSONS) {
  apiTest(`nobody in a class that plays ${lesson} on its first day stays signalled`, async (world) => {
    assert.equal(await playLesson(world, game.id, await playersAt(world, SCHOOL, 30), lesson), 0);
    const sql = "select count(*)::integer as runs from ghostlap.runs where day = $1 and urgency > 0";
    assert.deepEqual(await world.store.query(sql, [world.day]), [{ runs: 0 }]);
  });
}
