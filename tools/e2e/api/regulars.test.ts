import assert from "node:assert/strict";
import { parsePolicy } from "../../../functions/api/settings/policy.ts";
import { callApi } from "../../../shared/api/client.ts";
import { accepted, apiTest, outcome, type TestPlayer, type World } from "../../harness/api.ts";
import { auditOf } from "../../harness/audit.ts";
import { newOperator } from "../../harness/operators.ts";
import { guardDay, playEarlier } from "../../harness/regulars.ts";

const today = async (player: TestPlayer) => accepted(await player.day("kickflip", "today"));
const play = (world: World, seconds: number, player?: TestPlayer) => world.play(player, { seconds, jitter: seconds });

const HISTORIES = [
  { name: "three days in a row", daysAgo: [3, 2, 1], expected: [true, 0] },
  { name: "three days of the last thirty", daysAgo: [30, 17, 2], expected: [true, 0] },
  { name: "two days", daysAgo: [2, 1], expected: [false, 1] },
  { name: "a third day that is too long ago", daysAgo: [31, 2, 1], expected: [false, 1] },
  { name: "no days", daysAgo: [], expected: [false, 3] },
];

for (const { name, daysAgo, expected } of HISTORIES) {
  apiTest(`${name} ${expected[0] ? "make a" : "make no"} regular, in any game`, async (world) => {
    const player = await world.player();
    await playEarlier(world, [player], daysAgo, "snake");
    const { regular, daysToRegular } = await today(player);
    assert.deepEqual([regular, daysToRegular], expected);
    await play(world, 8, player);
    assert.equal(accepted(await player.board("kickflip", "today")).me!.regular, regular);
    assert.equal((await today(player)).daysToRegular, Math.max(0, daysToRegular! - 1));
  });
}

apiTest("two games on one day, a score of 0 and a void run bring nobody nearer to being a regular", async (world) => {
  const player = await world.player();
  await playEarlier(world, [player], [3, 2, 1]);
  await playEarlier(world, [player], [1], "snake");
  const change = "update ghostlap.runs set $CHANGE where player_id = $1 and day = $2";
  await world.store.query(change.replace("$CHANGE", "score = 0"), [player.id, world.day - 3]);
  await world.store.query(change.replace("$CHANGE", "ruling = 'void'"), [player.id, world.day - 2]);
  assert.equal((await today(player)).daysToRegular, 2);
});

const listed = parsePolicy("@school.example");
apiTest("a listed member is a regular from the first day", async (world) => {
  const pupil = await world.player({ email: "owl@school.example" });
  assert.deepEqual([(await today(pupil)).regular, (await today(await world.player())).regular], [true, false]);
  await play(world, 8, pupil);
  assert.equal(accepted(await pupil.board("kickflip", "today", "regulars")).me!.rank, 1);
}, { policy: listed.ok ? listed.value : undefined });

apiTest("nine regulars do not guard a day, so its best run leads", async (world) => {
  const [regular] = await guardDay(world, 9);
  await play(world, 8, regular);
  const best = await play(world, 20);
  assert.equal((await today(regular)).guarded, false);
  assert.equal(accepted(await regular.leaderGhost("kickflip", "today")).runId, best.id);
});

apiTest("on a guarded day everyone ranks, and the leader is above suspicion", async (world) => {
  const regulars = await guardDay(world), operator = await newOperator(world), { store, stranger, day } = world;
  assert.deepEqual([(await today(regulars[0])).guarded, accepted(await stranger.day("snake", day)).guarded], [
    true,
    false,
  ]);
  const newcomer = await play(world, 30);
  async function assertLeader({ id }: { id: string }) {
    assert.equal(accepted(await newcomer.player.leaderGhost("kickflip", day)).runId, id);
    assert.equal(accepted(await stranger.board("kickflip", day)).leader!.runId, id);
  }
  await assertLeader(newcomer);

  const second = await play(world, 10, regulars[0]), first = await play(world, 20, regulars[1]);
  await assertLeader(first);
  const everyone = accepted(await newcomer.player.board("kickflip", day));
  const among = accepted(await newcomer.player.board("kickflip", day, "regulars"));
  const rows = ({ top }: typeof among) => top.map(({ rank, runId, regular }) => [rank, runId, regular]);
  assert.deepEqual(rows(everyone), [[1, newcomer.id, false], [2, first.id, true], [3, second.id, true]]);
  assert.deepEqual(rows(among), [[1, first.id, true], [2, second.id, true]]);
  assert.deepEqual([among.players, among.me, among.neighbours, among.wouldRank], [2, null, [], 1]);
  const mine = accepted(await regulars[0].board("kickflip", day, "regulars"));
  assert.deepEqual([mine.me!.rank, mine.neighbours.length, mine.beaten, mine.wouldRank], [2, 2, 0, null]);

  await store.query("update ghostlap.runs set suspicion = 1 where id = $1", [first.id]);
  await assertLeader(second);
  await operator.ruled("certify", first);
  await assertLeader(first);
  await operator.ruled("certify", newcomer);
  await assertLeader(newcomer);
  await operator.ruled("lift", newcomer);

  const { differences, report } = await auditOf(world);
  assert.deepEqual([differences, report.board.leader!.runId, report.regulars.players], [[], first.id, 2]);
  const crowned = await auditOf(world, (page) => page.board.leader = page.board.top[0]);
  assert.match(crowned.differences.join(), /The served leader is/);
  assert.match((await auditOf(world, (page) => page.regulars.top.pop())).differences.join(), /board of regulars/);
  assert.equal(accepted(await stranger.home("kickflip")).yesterday!.winner!.runId, first.id);

  const path = `/games/kickflip/days/${day}/board?among=friends`;
  assert.equal(outcome(await callApi(world.transportFor(), { method: "GET", path })), "400 invalid");
});
