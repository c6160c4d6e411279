import assert from "node:assert/strict";
import { accepted, apiTest, outcome } from "../../harness/api.ts";
import { addScores, goToNextMonday, goToNoon, namedPlayer, newLeague } from "../../harness/leagues.ts";

const GAME = "kickflip";

apiTest("ten guests who give up on Sunday win nobody a point", async (world) => {
  const monday = goToNextMonday(world), { league, members: [ann, bob] } = await newLeague(world, "Ann", "Bob");
  for (let day = monday; day < monday + 5; day++) await addScores(world, day, [ann, 9], [bob, 5]);
  await addScores(world, goToNoon(world, monday + 6), [bob, 1]);
  const totals = async () =>
    accepted(await ann.leagues.week(league.id, GAME, monday)).rows.slice(0, 2).map((
      { name, points },
    ) => [name, points]);
  assert.deepEqual(await totals(), [["Ann", 500], ["Bob", 384]]);
  for (let count = 0; count < 10; count++) {
    const guest = await namedPlayer(world, `Guest ${count}`);
    accepted(await guest.leagues.join(league.invite));
    accepted(await guest.giveUp((await world.start(guest)).id));
  }
  assert.deepEqual(await totals(), [["Ann", 500], ["Bob", 384]]);
});

apiTest(
  "an owner strikes a member from the open week or the last one, in sight of all, and can undo it",
  async (world) => {
    const monday = goToNextMonday(world),
      { league, members: [ann, bob, eve] } = await newLeague(world, "Ann", "Bob", "Eve");
    for (const day of [monday, monday + 7]) await addScores(world, day, [eve, 20], [bob, 9], [ann, 5]);
    goToNoon(world, monday + 7);
    const strike = (week: number, struck: boolean, id = eve.id) => ann.leagues.strike(league.id, id, week, struck);
    async function weekOf(day: number) {
      const { rows, strikes } = accepted(await bob.leagues.week(league.id, GAME, day));
      return [
        ...rows.map(({ name, points }) => name + points),
        ...strikes.map(({ name, struck }) => `${name} ${struck}`),
      ];
    }
    const whole = ["Eve100", "Bob71", "Ann58"], struck = ["Bob100", "Ann71", "Eve true"];

    accepted(await strike(monday + 7, true));
    assert.deepEqual([await weekOf(monday), await weekOf(monday + 7)], [whole, struck]);
    const { today } = accepted(await eve.leagues.page(league.id, GAME));
    assert.deepEqual([today.me, today.uncounted.map(({ id }) => id)], [null, [eve.id]]);
    assert.equal(accepted(await bob.home(GAME)).leagues[0].rank, 1);
    assert.equal(accepted(await bob.leagues.race(league.id, GAME, "today")).ghosts.length, 2);

    accepted(await eve.leagues.leave(league.id));
    for (let repeat = 0; repeat < 2; repeat++) accepted(await strike(monday + 3, true));
    assert.deepEqual(await weekOf(monday), struck);
    const { key } = accepted(await ann.leagues.makeLink(league.id)).link;
    const feed = await (await ann.transport({ method: "GET", path: `/leagues/feeds/${key}` })).text();
    assert.match(feed, /the week of [\d-]+: Bob wins with 100 points[^]*Struck by the league's owner: &lt;bdi&gt;Eve/);
    assert.equal(outcome(await strike(monday, true, crypto.randomUUID())), "404 unknown_member");

    goToNoon(world, monday + 14);
    assert.equal(outcome(await strike(monday, true, bob.id)), "409 week_closed");
    accepted(await strike(monday, false));
    assert.deepEqual(await weekOf(monday), [...whole, "Eve false"]);
  },
);
