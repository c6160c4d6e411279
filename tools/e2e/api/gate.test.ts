import assert from "node:assert/strict";
import { parsePolicy } from "../../../functions/api/policy.ts";
import { type ApiClient, type ApiResult, createApiClient } from "../../../shared/api/client.ts";
import { DAY_MS } from "../../../shared/ranked/calendar.ts";
import { accepted, apiTest, outcome, TEST_SEED, type World } from "../support/api.ts";

const GAME = "kickflip";
const COURSE_OR_INPUTS = new RegExp(`${TEST_SEED}|"inputs":\\[\\[`);

type Route = (caller: ApiClient, day: number, leaderId: string) => Promise<ApiResult<unknown>>;

/** Every route about a day or a run, with the ones that must never hold a seed or inputs. */
const ROUTES: Record<string, Route> = {
  leaderGhost: (caller, day) => caller.leaderGhost(GAME, day),
  ghost: (caller, _, leaderId) => caller.ghost(leaderId),
  archive: (caller, day) => caller.archive(GAME, day),
  day: (caller, day) => caller.day(GAME, day),
  myData: (caller) => caller.myData(),
  board: (caller, day) => caller.board(GAME, day),
  home: (caller) => caller.home(GAME),
  run: (caller, _, leaderId) => caller.run(leaderId),
};

async function callers(world: World): Promise<Record<string, ApiClient>> {
  const otherDay = await world.player();
  world.time.nowMs -= DAY_MS;
  await world.play(otherDay, { seconds: 0 });
  world.time.nowMs += DAY_MS;
  const otherGame = await world.start(undefined, "snake"), gaveUp = await world.start();
  for (const { player, id } of [otherGame, gaveUp]) accepted(await player.giveUp(id));
  await world.store.query("update ghostlap.days set seed = 1 where game = 'snake' and day = $1", [world.day]);
  return {
    "signed out": world.stranger,
    "not started": await world.player(),
    "playing": (await world.start()).player,
    "ended on another game": otherGame.player,
    "ended on another day": otherDay,
    "gave up": gaveUp.player,
    "ended": (await world.play()).player,
  };
}

/** For each caller, the routes whose answer holds the seed or any inputs. */
async function reveals(everyone: Record<string, ApiClient>, day: number, leaderId: string) {
  const table: Record<string, string> = {};
  for (const [who, caller] of Object.entries(everyone)) {
    const revealing = [];
    for (const [name, route] of Object.entries(ROUTES)) {
      const answer = await route(caller, day, leaderId);
      if (COURSE_OR_INPUTS.test(JSON.stringify(answer))) revealing.push(name);
      else if (/ghost|archive/i.test(name)) assert.equal(outcome(answer), "403 gated", `${who}: ${name}`);
    }
    table[who] = revealing.join(" ");
  }
  return table;
}

apiTest("the gate, for every caller on every route", async (world) => {
  const leader = await world.play(undefined, { seconds: 20 });
  const everyone = await callers(world);
  assert.deepEqual(await reveals(everyone, world.day, leader.id), {
    "signed out": "",
    "not started": "",
    "playing": "",
    "ended on another game": "",
    "ended on another day": "",
    "gave up": "leaderGhost ghost myData",
    "ended": "leaderGhost ghost myData",
  });

  world.close();
  const open = "leaderGhost ghost archive day";
  assert.deepEqual(await reveals(everyone, world.day, leader.id), {
    "signed out": open,
    "not started": open,
    "playing": `${open} myData`,
    "ended on another game": open,
    "ended on another day": open,
    "gave up": `${open} myData`,
    "ended": `${open} myData`,
  });
  assert.doesNotMatch(JSON.stringify(world.logs), new RegExp(`${TEST_SEED}|${leader.player.token}|${leader.attempt}`));
});

apiTest("a running run's seed goes to its attempt, and not to the player's other device", async (world) => {
  const { player, attempt, seed } = await world.start();
  assert.equal(accepted(await player.start(GAME, "today", { attempt, rules: 1 })).seed, seed);
  const second = await player.start(GAME, "today", { attempt: crypto.randomUUID(), rules: 1 });
  assert.equal(outcome(second), "409 already_played");
  assert.doesNotMatch(JSON.stringify([second, await player.myData()]), new RegExp(`${seed}|${attempt}`));
});

const members = parsePolicy("@school.example");
assert.ok(members.ok);

apiTest("a community's policy keeps an open day's course and ghosts to its members", async (world) => {
  const member = await world.play(await world.player({ email: "Owl@School.example" }));
  assert.equal(outcome(await member.player.leaderGhost(GAME, "today")), "200");
  const formerMember = createApiClient(world.transportFor(await world.sign({ sub: member.player.id })));
  const unconfirmed = await world.sign({ sub: crypto.randomUUID(), email: "fox@school.example", is_anonymous: true });
  const outsiders = [
    await world.player(),
    await world.player({ email: "fox@elsewhere.example" }),
    createApiClient(world.transportFor(unconfirmed)),
    formerMember,
  ];
  for (const outsider of outsiders) {
    const start = await outsider.start(GAME, "today", { attempt: crypto.randomUUID(), rules: 1 });
    assert.equal(outcome(start), "403 not_eligible");
    assert.equal(accepted(await outsider.me()).mayRank, false);
    assert.deepEqual(await reveals({ outsider }, world.day, member.id), { outsider: "" });
  }
  assert.equal(outcome(await formerMember.start(GAME, "today", { attempt: member.attempt, rules: 1 })), "200");
  world.close();
  assert.equal(outcome(await outsiders[0].leaderGhost(GAME, world.day)), "200");
}, { policy: members.value });
