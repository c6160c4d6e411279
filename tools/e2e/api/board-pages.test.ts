import assert from "node:assert/strict";
import type { ApiClient } from "../../../shared/api/client.ts";
import { AMONG, type Among, type Board } from "../../../shared/api/responses.ts";
import { accepted, apiTest, outcome, type World } from "../../harness/api.ts";
import { newOperator } from "../../harness/operators.ts";
import { addRuns, draw, newIds } from "../../harness/past-days.ts";

const GAME = "kickflip";

/** Ties on score and time run across every edge of a page, and some runs join only as the day closes. */
async function crowd({ store, day }: World): Promise<string[]> {
  const ids = newIds(130);
  const runs = ids.map((playerId, at) => (
    { playerId, day, score: draw(6, "score", at), hour: at % 2, regular: at % 3 === 0, unfinished: at % 10 === 7 }
  ));
  await addRuns(store, { game: GAME }, runs);
  return ids;
}

async function expectedRows({ store, day }: World, among: Among, closed: boolean) {
  const runs = await store.query<{ runId: string; score: number }>(
    `select id as "runId", score from ghostlap.runs
     where day = $1 and ruling is null and not banned and (regular or $2) and (ending is not null or $3)
     order by score desc, settled_ms, id`,
    [day, among === "everyone", closed],
  );
  return runs.map((run) => ({ ...run, rank: 1 + runs.filter(({ score }) => score > run.score).length }));
}

async function pagesFrom(api: ApiClient, day: number, among: Among, way: "next" | "previous", first?: Board) {
  const pages = [first ?? accepted(await api.board(GAME, day, among))];
  for (let cursor; (cursor = pages.at(-1)![way]);) pages.push(accepted(await api.board(GAME, day, among, cursor)));
  return pages;
}

const rowsOf = (pages: Board[]) =>
  pages.flatMap(({ top }) => top).map(({ runId, score, rank }) => ({ runId, score, rank }));

apiTest("a board pages to its last row and back, with each run once", async (world) => {
  const { stranger, day } = world;
  await crowd(world);
  for (const closed of [false, true]) {
    if (closed) world.close();
    for (const among of AMONG) {
      const expected = await expectedRows(world, among, closed), down = await pagesFrom(stranger, day, among, "next");
      assert.ok(down.length > 1 && down.every(({ players }) => players === expected.length));
      assert.deepEqual(rowsOf(down), expected);
      assert.deepEqual(rowsOf((await pagesFrom(stranger, day, among, "previous", down.at(-1))).reverse()), expected);
    }
  }
});

apiTest("a player's own page has them among their neighbours, and leads both ways", async (world) => {
  const { day } = world, ids = await crowd(world), expected = await expectedRows(world, "everyone", false);
  for (const id of ids.slice(0, 4)) {
    const me = await world.player({ id }), first = accepted(await me.board(GAME, day));
    const mine = accepted(await me.board(GAME, day, "everyone", first.aroundMe));
    assert.deepEqual(mine.top.slice(0, first.neighbours.length), first.neighbours);
    const [above, below] = [
      await pagesFrom(me, day, "everyone", "previous", mine),
      await pagesFrom(me, day, "everyone", "next", mine),
    ];
    assert.deepEqual(rowsOf([...above.reverse(), ...below.slice(1)]), expected);
  }
  assert.equal(accepted(await world.stranger.board(GAME, day)).aroundMe, null);
});

apiTest("a cursor outlasts a new best and the voiding of its own row, and fits no other board", async (world) => {
  const { stranger, day, store } = world;
  await crowd(world);
  const first = accepted(await stranger.board(GAME, day)), { next } = first;
  await addRuns(store, { game: GAME }, [{ playerId: crypto.randomUUID(), day, score: 99 }]);
  await (await newOperator(world)).ruled("void", { id: first.top.at(-1)!.runId });
  const rest = await pagesFrom(stranger, day, "everyone", "next", first);
  assert.deepEqual(rowsOf(rest.slice(1)), (await expectedRows(world, "everyone", false)).slice(first.top.length));

  const misfits = [
    stranger.board(GAME, day, "regulars", next),
    stranger.board(GAME, day - 1, "everyone", next),
    stranger.board("snake", day, "everyone", next),
    ...[next!.slice(0, -1), "2", "\0", "x".repeat(4000)].map((cursor) => stranger.board(GAME, day, "everyone", cursor)),
  ];
  assert.deepEqual(new Set((await Promise.all(misfits)).map(outcome)), new Set(["400 bad_cursor"]));
});
