import assert from "node:assert/strict";
import type { RunQuery } from "../../../shared/api/operator-requests.ts";
import { accepted, apiTest, outcome, startBody, type World } from "../../harness/api.ts";
import { newOperator, playCopy, playHonestly, playLate } from "../../harness/operators.ts";
import { allPages } from "../../harness/pages.ts";
import { dayCloseMs } from "../../harness/utc-days.ts";

const TODAY = { game: "kickflip", day: "today" } as const;

/** 90 runs with every mix of score, suspicion, status and ending, and many ties. */
async function fillDay({ store, day }: World): Promise<void> {
  await store.query(
    `with players as (
       insert into ghostlap.players select md5($1::int || ' ' || n)::uuid, 'Filler ' || $1 || ' ' || n % 4, '#ffffff'
       from generate_series(1, 90) n
     )
     insert into ghostlap.runs
       (id, player_id, attempt, started_ms, settled_ms, day, game, inputs, stamps, score, suspicion, ruling, ending,
        inspected, left_at_ms)
     select md5(n || ' ' || $1)::uuid, md5($1 || ' ' || n)::uuid, gen_random_uuid(), 0, n % 2, $1, 'kickflip', '\\x01',
       '\\x01', n * 7 % 13, n % 5, case n % 11 when 1 then 'held' when 2 then 'void' end,
       case when n % 9 > 0 then 'game' end, n % 9 > 0, $2
     from generate_series(1, 90) n`,
    [day, dayCloseMs(day)],
  );
}

apiTest("the queue has the leader, then what would lead, then the rest by their signals", async (world) => {
  const operator = await newOperator(world);
  const late = await playLate(world), leader = await playHonestly(world, 55), original = await playHonestly(world, 30);
  const copy = await playCopy(world, original);
  const queue = async () => (await allPages(operator, { ...TODAY, status: "queue" })).map(({ id }) => id);
  assert.deepEqual(await queue(), [leader.id, late.id, copy.id]);
  assert.equal(accepted(await operator.run(late.id)).run.claimRank, 1);

  const overview = accepted(await operator.overview("kickflip", "today"));
  assert.deepEqual(overview.counts, { certified: 3, playing: 0, held: 1, void: 0, queue: 3 });
  assert.deepEqual(overview.scores, [original, late, leader].map(({ run }) => [run.score, 1]));
  assert.equal(overview.leader?.id, leader.id);

  await operator.ruled("certify", leader);
  await operator.ruled("void", copy);
  assert.deepEqual(await queue(), [late.id]);
});

apiTest("every list pages through each of its runs once, in order, before and after the close", async (world) => {
  const operator = await newOperator(world), day = { game: "kickflip", day: world.day };
  await fillDay(world);
  for (const _ of ["open", "closed"]) {
    const all = await allPages(operator, day), scores = all.map(({ score }) => score);
    assert.deepEqual([new Set(all.map(({ id }) => id)).size, scores], [90, scores.toSorted((a, b) => b - a)]);
    const { counts } = accepted(await operator.overview("kickflip", world.day));
    for (const status of ["certified", "held", "void", "playing"] as const) {
      const expected = all.filter((run) => run.status === status);
      assert.deepEqual(await allPages(operator, { ...day, status }), expected, status);
      assert.equal(counts[status], expected.length, status);
    }

    const { top } = accepted(await world.stranger.board("kickflip", world.day));
    const expected = await world.store.query<{ id: string }>(
      `select id from ghostlap.runs where day = $1 and urgency > 0 and (ending is not null or $4)
       order by score < $2, score < $3, urgency desc, score desc, id`,
      [world.day, top[0].score, top[19].score, counts.playing === 0],
    );
    const queue = (await allPages(operator, { ...day, status: "queue" })).map(({ id }) => id);
    assert.deepEqual(
      queue.filter((id) => id !== top[0].runId),
      expected.map(({ id }) => id).filter((id) => id !== top[0].runId),
    );
    assert.deepEqual([new Set(queue).size, queue.length], [counts.queue, counts.queue]);
    world.close();
  }
});

apiTest("a search finds a run by its id, its player's id or the start of a name", async (world) => {
  const operator = await newOperator(world), run = await playHonestly(world, 6);
  const other = await world.play(run.player, { game: "snake" });
  accepted(await run.player.saveProfile({ name: "100% Zoë" }));
  await fillDay(world);
  const find = async (query: RunQuery) => (await allPages(operator, query)).map(({ id }) => id).sort();

  for (const search of [run.id, run.id.slice(0, 8), ` ${run.id.toUpperCase()}\n`]) {
    assert.deepEqual(await find({ search }), [run.id]);
  }
  for (const search of [run.player.id, "100% z"]) assert.deepEqual(await find({ search }), [run.id, other.id].sort());
  assert.deepEqual(await find({ search: "100%", game: "snake" }), [other.id]);
  assert.deepEqual(await find({ search: "%" }), []);
  assert.equal(new Set(await find({ search: `filler ${world.day}` })).size, 90);
  assert.equal((await find({ search: `filler ${world.day}`, status: "void" })).length, 8);
});

apiTest("a bad list request is refused by name, and refusals are counted by cause", async (world) => {
  const operator = await newOperator(world), run = await playHonestly(world, 6);
  const cases: [RunQuery, string][] = [
    [{ status: "queue" }, "400 invalid"],
    [{ ...TODAY, limit: 1001 }, "400 invalid"],
    [{ ...TODAY, game: "chess" }, "404 unknown_game"],
    [{ ...TODAY, cursor: '[1,2,"\'"]' }, "400 bad_cursor"],
    [{ ...TODAY, status: "queue", cursor: "{" }, "400 bad_cursor"],
  ];
  for (const [query, expected] of cases) assert.equal(outcome(await operator.runs(query)), expected);
  await run.player.start("kickflip", "today", startBody("kickflip"));
  const { refusals } = accepted(await operator.overview("kickflip", "today"));
  assert.deepEqual(refusals, [{ cause: "already_played", count: 1 }]);
});
