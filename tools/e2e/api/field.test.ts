import assert from "node:assert/strict";
import type { Counts } from "../../../shared/api/field.ts";
import { verifyReplay } from "../../../shared/engine/verify.ts";
import { replaysOf } from "../../../shared/ranked/race.ts";
import { fly } from "../../autopilot/fly.ts";
import { accepted, apiTest, outcome, type World } from "../../harness/api.ts";
import { addScores, namedPlayer, newLeague } from "../../harness/leagues.ts";
import { newOperator } from "../../harness/operators.ts";
import { catalogue } from "../../project/current.ts";

const GAME = "kickflip", { ticksPerSecond, maxTicks } = catalogue.gameOf({ game: GAME });

function countsOf(values: number[]): Counts {
  return [...Map.groupBy(values, (value) => value)].map(([value, all]): Counts[0] => [value, all.length])
    .sort(([a], [b]) => a - b);
}

async function assertRecount({ store, day }: World, reader: World["stranger"], players: number, closed = false) {
  const runs = await store.query<{ score: number; ticks: number; ending: string }>(
    `select score, counted_ticks as ticks, ending from ghostlap.runs
     where game = $1 and day = $2 and status in ('certified', 'playing') and (ending is not null or $3)`,
    [GAME, day, closed],
  );
  const secondsOf = (some: typeof runs) => countsOf(some.map(({ ticks }) => Math.floor(ticks / ticksPerSecond)));
  assert.deepEqual({ ...accepted(await reader.field(GAME, day)) }, {
    players,
    scores: countsOf(runs.map(({ score }) => score)),
    ends: secondsOf(runs),
    crashes: secondsOf(runs.filter(({ ending }) => ending === "game")),
  });
}

async function strangers(world: World, ...scores: number[]) {
  const players = await Promise.all(scores.map((score) => namedPlayer(world, `Scored ${score}`)));
  return addScores(world, world.day, ...players.map((player, at): [typeof player, number] => [player, scores[at]]));
}

/** Plays a short run that scores a little, and gives the answer that ended it. */
async function finish(world: World, player?: Parameters<World["start"]>[0]) {
  const attempt = await world.start(player), replay = fly({ game: GAME, seed: attempt.seed, seconds: 6 });
  return { ...attempt, replay, ...accepted(await world.send(attempt, replay)) };
}

apiTest("the field equals a recount through rulings, a deletion and the day's close", async (world) => {
  const operator = await newOperator(world), runs = [];
  for (const [jitter, seconds] of [4, 4, 7, 9, 12].entries()) {
    runs.push(await world.play(undefined, { seconds, jitter }));
  }
  const reader = runs[0].player, gaveUp = await world.start(), unfinished = await world.start();
  accepted(await gaveUp.player.giveUp(gaveUp.id));
  const flight = fly({ game: GAME, seed: unfinished.seed, seconds: 9, jitter: 9 });
  for (const [from, to] of [[0, 300], [300, 700]]) accepted(await world.send(unfinished, flight, { from, to }));
  await assertRecount(world, reader, 6);
  assert.equal(accepted(await reader.field(GAME, "today")).crashes.reduce((sum, [, runs]) => sum + runs, 0), 5);

  await operator.ruled("void", runs[1]);
  await operator.ruled("hold", runs[2]);
  await operator.ruled("ban", runs[3]);
  await assertRecount(world, reader, 3);
  await operator.ruled("certify", runs[2]);
  accepted(await runs[4].player.deleteMe());
  await assertRecount(world, reader, 4);
  world.close();
  await assertRecount(world, world.stranger, 5, true);
});

apiTest(
  "a finish is no crash, nor is lasting until time is up, and many scores make no longer answer",
  async (world) => {
    const { player, id } = await finish(world), { store, day } = world;
    const change = async (columns: string) => {
      await store.query(`update ghostlap.runs set ${columns} where id = $1`, [id]);
      const { survived, crashes } = accepted(await player.home(GAME)).placing!;
      return [survived, crashes.length, accepted(await player.field(GAME, day)).ends.length];
    };
    assert.deepEqual(await change("finished = false"), [false, 1, 1]);
    assert.deepEqual(await change("finished = true"), [true, 0, 1]);
    assert.deepEqual(await change(`finished = false, ticks = ${maxTicks}, counted_ticks = ${maxTicks}`), [true, 0, 1]);

    await store.query(
      `insert into ghostlap.tallies (game, day, score, runs)
     select $1, $2, score, 100 from generate_series(100, 5099) score`,
      [GAME, day],
    );
    const fields = [accepted(await player.field(GAME, day)), accepted(await player.home(GAME)).placing!];
    const sizes = fields.map(({ scores }) => [scores.length, scores.reduce((sum, [, runs]) => sum + runs, 0)]);
    assert.deepEqual(sizes, [[500, 500_001], [48, 500_001]]);
    assert.deepEqual(fields.map(({ scores }) => scores.at(-1)), [[5090, 1000, 5099], [4996, 10_400, 5099]]);
  },
);

apiTest("the answer that ends a run places it, as a repeat and home do, with a rival within reach", async (world) => {
  const { members: [me, mate] } = await newLeague(world, "Me", "Mate"), operator = await newOperator(world);
  const [, next, ...better] = await strangers(world, 0, 50, 51, 52, 53, 54, 90);
  assert.equal(accepted(await me.home(GAME)).placing, null);
  const attempt = await finish(world, me), { placing, leagues } = attempt;
  assert.deepEqual([placing!.players, placing!.beaten, placing!.leader!.score, placing!.rival!.runId], [
    8,
    1,
    90,
    next.id,
  ]);
  assert.deepEqual(leagues!.map(({ rank }) => rank), [1]);
  assert.deepEqual(accepted(await world.send(attempt, attempt.replay)).placing, placing);
  assert.deepEqual(accepted(await me.home(GAME)).placing, placing);

  const rival = async () => {
    const { name, league } = accepted(await me.home(GAME)).placing!.rival!;
    return [name, league];
  };
  await addScores(world, world.day, [mate, 60]);
  assert.deepEqual(await rival(), ["Scored 50", undefined], "Five runs lie between.");
  await operator.ruled("hold", next);
  assert.deepEqual(await rival(), ["Scored 51", undefined]);
  await operator.ruled("void", better[0]);
  assert.deepEqual(await rival(), ["Mate", "The Office"]);
});

apiTest("the top five are certified runs, and on a guarded day those that may lead, as a rival is", async (world) => {
  const operator = await newOperator(world), runs = [];
  for (let at = 0; at < 7; at++) runs.push(await world.play(undefined, { seconds: 24 - 3 * at, jitter: at }));
  const { player, id } = runs[6], ids = runs.map(({ id }) => id);
  const top = async () => accepted(await player.topGhosts(GAME, "today"));
  await operator.ruled("hold", runs[1]);
  const race = await top();
  assert.deepEqual(race.ghosts.map(({ runId }) => runId), [ids[0], ...ids.slice(2, 6)]);
  assert.deepEqual([race.ownRunId, race.closed, "id" in race.ghosts[0]], [id, false, false]);
  for (const { replay } of replaysOf(race)) {
    assert.partialDeepStrictEqual(verifyReplay(catalogue, replay), { value: { matches: true } });
  }
  assert.equal(outcome(await world.stranger.topGhosts(GAME, "today")), "403 gated");

  await world.store.query("update ghostlap.days set guarded = true where day = $1", [world.day]);
  assert.equal((await top()).ghosts.length, 5, "Until a run may lead, the best ones do.");
  for (const run of [runs[2], runs[3]]) await operator.ruled("certify", run);
  assert.deepEqual((await top()).ghosts.map(({ runId }) => runId), [ids[2], ids[3]]);
  const { leader, rival, daysToRegular } = accepted(await player.home(GAME)).placing!;
  assert.deepEqual([leader!.runId, rival!.runId, daysToRegular], [ids[2], ids[3], 2]);
});
