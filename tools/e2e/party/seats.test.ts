// Who has a room, a seat and a place in it, as tabs close, open and multiply.
import assert from "node:assert/strict";
import { games } from "../../project/current.ts";
import { shownProfiles } from "../../../shared/live/names.ts";
import { KEPT_MS } from "../../../shared/live/slots.ts";
import { PartyBot } from "../../harness/party-bot.ts";
import { allFinishedAlike, createBots, startParty } from "../../harness/party-scenarios.ts";
import { PartySimulation } from "../../harness/party-simulation.ts";

const [game] = games;
const seatsOf = ({ room }: PartyBot) => room.replica?.round.entrants.map(({ seat }) => seat) ?? [];
const tableOn = ({ room }: PartyBot) =>
  room.replica!.round.standings().map(({ entrant: { seat, score } }) => [seat.name, seat.wins, score]);

function lobbyOf(people: number) {
  const simulation = new PartySimulation({ seed: 1, maxLatencyMs: 50 });
  const bots = createBots(people, 1);
  bots[0].room.openRound(game, 7, false, 0);
  for (const bot of bots) simulation.connect(bot), simulation.runFor(1000);
  return { simulation, bots };
}

Deno.test("friends who open the link of a maker who has gone have a party, on a lossy network too", () => {
  for (let seed = 0; seed < 40; seed++) {
    const simulation = new PartySimulation({ seed, loss: seed % 2 * 0.2, maxLatencyMs: 200, frameMs: 50 });
    const friends = Array.from({ length: 2 + seed % 3 }, (_, index) => new PartyBot(index, 1, 1000 + index));
    for (const friend of friends) simulation.connect(friend), simulation.runFor(seed * 100);
    const seated = () => friends.every((friend) => seatsOf(friend).length === friends.length);
    assert.ok(simulation.runUntil(seated, seed % 2 ? 20_000 : 4000), `Seed ${seed} has no lobby.`);
    friends[1].room.openRound(game, 5, true, simulation.nowMs);
    assert.ok(simulation.runUntil(() => allFinishedAlike(friends), 100_000), `Seed ${seed} never finished.`);
  }
});

Deno.test("someone alone with a mistyped code makes no room", () => {
  const simulation = new PartySimulation({ seed: 1 }), alone = new PartyBot(0, 1);
  simulation.connect(alone);
  simulation.runFor(60_000);
  assert.equal(alone.room.replica, undefined);
});

Deno.test("a maker whose phone was locked joins the round that friends began meanwhile", () => {
  const { simulation, bots: [maker] } = lobbyOf(1);
  simulation.freeze(maker);
  const friends = [1, 2].map((number) => new PartyBot(number, 4, 1000));
  for (const friend of friends) simulation.connect(friend);
  simulation.runFor(4000);
  friends[0].room.openRound(game, 5, true, simulation.nowMs);
  simulation.runFor(3000);
  simulation.connect(maker);
  assert.ok(simulation.runUntil(() => allFinishedAlike([maker, ...friends]), 100_000));
  assert.equal(maker.room.replica!.round.header.seed, 5);
});

Deno.test("a seat taken back in a new tab has its wins, and no second turn", () => {
  const simulation = new PartySimulation({ seed: 1, maxLatencyMs: 50 });
  const [winner, other] = [new PartyBot(0, 8), new PartyBot(1, 1)];
  startParty(simulation, [winner, other], game);
  simulation.runUntil(() => allFinishedAlike([winner, other]), 60_000);
  other.room.openRound(game, 5, true, simulation.nowMs);
  simulation.runFor(1000);
  simulation.runUntil(() => allFinishedAlike([winner, other]), 60_000);
  const table = tableOn(other);
  assert.deepEqual(table[0].slice(0, 2), ["Bot 0", 1]);

  simulation.kill(winner);
  simulation.runFor(2 * KEPT_MS);
  const reopened = winner.inNewTab(simulation.nowMs);
  simulation.connect(reopened);
  simulation.runFor(5000);
  assert.deepEqual([tableOn(reopened), tableOn(other), reopened.run], [table, table, undefined]);
});

Deno.test("a tab duplicated at any moment takes over the seat, and shows the winner that the others do", () => {
  for (let afterMs = 500; afterMs < 20_000; afterMs += 1500) {
    const simulation = new PartySimulation({ seed: afterMs, maxLatencyMs: 50 });
    const [other, original] = [new PartyBot(0, 3), new PartyBot(1, 9)];
    startParty(simulation, [other, original], game);
    simulation.runFor(afterMs);
    const duplicate = original.inNewTab(simulation.nowMs);
    simulation.runFor(500);
    simulation.connect(duplicate);
    assert.ok(simulation.runUntil(() => original.room.displaced, 1500), `After ${afterMs} ms`);
    simulation.kill(original);
    simulation.runFor(30_000);
    assert.deepEqual([tableOn(duplicate), duplicate.room.displaced], [tableOn(other), false]);
    assert.deepEqual([tableOn(other)[0][0], duplicate.room.replica!.self.ended], ["Bot 1", true]);
  }
});

Deno.test("a member who steps out of a full lobby keeps the place from a stranger, for a minute", () => {
  for (const [awayMs, kept] of [[KEPT_MS - 5000, true], [KEPT_MS + 1000, false]] as const) {
    const { simulation, bots } = lobbyOf(8);
    simulation.kill(bots[7]);
    simulation.runFor(awayMs);
    const stranger = new PartyBot(8, 1);
    simulation.connect(stranger);
    simulation.runFor(2000);
    simulation.connect(bots[7]);
    simulation.runFor(2000);
    const refused = [...bots, stranger].filter(({ room }) => room.full);
    assert.deepEqual(refused.map(({ room }) => room.id), [(kept ? stranger : bots[7]).room.id]);
  }
});

Deno.test("each screen withholds a rude name, and tells look-alikes apart", () => {
  const { simulation, bots } = lobbyOf(4);
  for (const [index, name] of ["big retard", "Owl", "\u041ewl", "Siriporn"].entries()) {
    bots[index].room.setProfile({ name, colour: "#123456" }, simulation.nowMs);
  }
  simulation.runFor(5000);
  const [names, ...others] = bots.map((bot) => [...shownProfiles(seatsOf(bot)).values()].map(({ name }) => name));
  assert.deepEqual([names[0], names[3]], ["Player", "Siriporn"]);
  assert.notEqual(names[1], names[2].replace("\u041e", "O"));
  assert.deepEqual(others, [names, names, names]);
});
