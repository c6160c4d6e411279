import assert from "node:assert/strict";
import { LIMITS } from "../../../functions/api/middleware/rate-limit.ts";
import { createApiClient } from "../../../shared/api/client.ts";
import { PALETTE } from "../../../shared/player/colour.ts";
import { DAY_MS } from "../../../shared/ranked/calendar.ts";
import { accepted, apiTest, outcome, startBody } from "../../harness/api.ts";

apiTest("a new player has a generated name, and may change name and colour apart", async (world) => {
  const player = await world.player(), generated = accepted(await player.me());
  const { id } = await world.play(player);
  assert.equal(accepted(await player.run(id)).name, generated.name);

  const name = `'); <b>李 👩‍👩‍👧`;
  assert.deepEqual(accepted(await player.saveProfile({ name: ` \u202e${name}\u200b` })), {
    name,
    colour: generated.colour,
  });
  assert.deepEqual(accepted(await player.saveProfile({ colour: "Cyan" })), { name, colour: PALETTE.cyan });
  assert.equal(outcome(await player.saveProfile({ name: "sh\u200b1t" })), "422 bad_name");
  const { top: [row] } = accepted(await player.board("kickflip", "today"));
  assert.deepEqual([row.name, row.colour], [name, PALETTE.cyan]);
});

apiTest("adding an email keeps the player, and their download has their runs", async (world) => {
  const { player: guest, replay, id } = await world.play();
  const member = await world.player({ id: guest.id, email: "owl@example.org" });
  assert.equal(accepted(await member.home("kickflip")).streak, 1);
  const data = accepted(await member.myData()) as { player: object; runs: Record<string, unknown>[] };
  assert.deepEqual(data.player, { ...accepted(await guest.me()), email: "owl@example.org" });
  assert.deepEqual(data.runs.map((run) => [run.id, run.seed, run.inputs]), [[id, replay.seed, replay.inputs]]);
});

apiTest("a deleted account's runs stay nameless, and its email gets no second try that day", async (world) => {
  const guest = await world.player();
  accepted(await guest.saveProfile({ name: "Nightjar" }));
  const { run } = await world.play(guest), unfinished = await world.start(guest, "snake");
  const owl = await world.player({ id: guest.id, email: "owl@example.org" });
  accepted(await owl.deleteMe());
  assert.deepEqual(world.deletedUsers, [owl.id]);

  const board = accepted(await world.stranger.board("kickflip", "today"));
  assert.deepEqual(board.top.map(({ runId, score, name }) => [runId, score, name]), [[
    run.id,
    run.score,
    "Deleted player",
  ]]);
  assert.equal(accepted(await world.stranger.run(unfinished.id)).run.ending, "gave_up");
  assert.equal(outcome(await owl.saveProfile({ name: "Nightjar" })), "401 account_deleted");
  const stored = await world.store.query("select players, mailbox_tries from ghostlap.players, ghostlap.mailbox_tries");
  assert.doesNotMatch(JSON.stringify(stored), /Nightjar|example\.org/);

  const reborn = await world.player({ email: "Owl@example.org" });
  assert.equal(outcome(await reborn.start("kickflip", "today", startBody("kickflip"))), "409 already_played");
  assert.equal(outcome(await reborn.leaderGhost("kickflip", "today")), "403 gated");
  world.time.nowMs += DAY_MS;
  assert.equal(outcome(await reborn.start("kickflip", "today", startBody("kickflip"))), "200");
  assert.equal(outcome(await owl.start("kickflip", "today", startBody("kickflip"))), "401 account_deleted");
});

apiTest("an email that played gets no second try, whichever token deleted its account", async (world) => {
  const guest = await world.player();
  await world.play(await world.player({ id: guest.id, email: "owl@example.org" }));
  accepted(await guest.deleteMe());
  const reborn = await world.player({ email: "owl@example.org" });
  assert.equal(outcome(await reborn.start("kickflip", "today", startBody("kickflip"))), "409 already_played");
  assert.equal(outcome(await reborn.start("snake", "today", startBody("snake"))), "200");
});

apiTest("a limit holds across isolates, says when to come back, and then lifts", async (world) => {
  const { token } = await world.player(), { most } = LIMITS.profileChanges;
  const change = () =>
    createApiClient(world.transportFor(token, undefined, world.newIsolate())).saveProfile({ colour: "red" });
  world.time.nowMs += 15_000;
  for (let count = 0; count < most; count++) accepted(await change());
  const refused = await change();
  assert.deepEqual(!refused.ok && [refused.error.status, refused.error.retryAfterMs], [429, 45_000]);
  assert.equal(outcome(await (await world.player()).saveProfile({ colour: "red" })), "200");
  world.time.nowMs += 45_000;
  assert.equal(outcome(await change()), "200");
});

apiTest("a flood from one player is stopped, though few of its requests are counted", async (world) => {
  const player = await world.player(), { most } = LIMITS.requests;
  let served = 0;
  // The count is sampled: these bounds are missed less than once in 10^12 runs.
  while (served < 3 * most && outcome(await player.run("none")) !== "429 rate_limited") served++;
  assert.ok(served > most / 4 && served < 3 * most, `${served} were served`);
});

apiTest("a class of 40 behind one address can all play, and the address is not stored", async (world) => {
  const address = "203.0.113.7";
  for (let pupil = 0; pupil < 40; pupil++) {
    const { player, run } = await world.play(await world.player({ address }), { seconds: pupil > 0 ? 2 : 6 });
    assert.equal(run.status, "certified");
    accepted(await player.leaderGhost("kickflip", "today"));
  }
  const stored = await world.store.query(
    "select run_networks::text from ghostlap.run_networks union select rate_limits::text from ghostlap.rate_limits",
  );
  assert.ok(stored.length > 0 && !JSON.stringify([stored, world.logs]).includes(address));
});

apiTest("a network's limit covers its whole IPv6 prefix, and spares the server's own machine", async (world) => {
  world.close();
  const read = (address: string) => createApiClient(world.transportFor(undefined, address)).archive("snake", world.day);
  accepted(await read("2001:db8::1"));
  await world.store.query("update ghostlap.rate_limits set hits = $1 where day > $2", [
    LIMITS.archivePages.most,
    world.day,
  ]);
  assert.equal(outcome(await read("2001:db8:0:0:aaaa::2")), "429 rate_limited");
  assert.equal(outcome(await read("2001:db8:0:1::1")), "200");
  const counters = () => world.store.query("select sum(hits) from ghostlap.rate_limits");
  const before = await counters();
  for (const address of ["127.0.0.1", "::1", "::ffff:127.0.0.1"]) accepted(await read(address));
  assert.deepEqual(await counters(), before);
});

apiTest("hashes and their keys are swept once their day has closed", async (world) => {
  const { player } = await world.play(await world.player({ address: "203.0.113.7" }), { seconds: 13 });
  accepted(await player.leaderGhost("kickflip", "today"));
  const kept = async () => {
    const counts = ["day_keys", "run_networks", "prints"].map((table) =>
      `(select count(*) > 0 from ghostlap.${table} where day = $1) as ${table}`
    );
    return Object.values((await world.store.query<object>(`select ${counts}`, [world.day]))[0]);
  };
  assert.deepEqual(await kept(), [true, true, true]);
  world.time.nowMs += DAY_MS;
  await world.start(player);
  assert.deepEqual(await kept(), [false, false, false]);
});
