import assert from "node:assert/strict";
import { GRACE_MS } from "../../../shared/live/attendance.ts";
import { KEPT_MS } from "../../../shared/live/slots.ts";
import { AUTO_SKIP_MS } from "../../../shared/live/turn.ts";
import { games } from "../../project/current.ts";
import { PartyBot } from "../../harness/party-bot.ts";
import { allFinishedAlike, createBots, seesExactly, startParty } from "../../harness/party-scenarios.ts";
import { PartySimulation } from "../../harness/party-simulation.ts";

const [game] = games;

/** A party whose first player, its maker, is 3 s into an 8 s run. */
function midTurn(people: number) {
  const simulation = new PartySimulation({ seed: 1, maxLatencyMs: 50 });
  const bots = createBots(people, 8);
  startParty(simulation, bots, game);
  simulation.runFor(4000);
  const finishes = (some: PartyBot[]) => simulation.runUntil(() => allFinishedAlike(some), 200_000);
  return { simulation, bots, finishes };
}

const whoseTurn = ({ room }: PartyBot) => room.turn.player?.seat.name;
const seatsOf = ({ room }: PartyBot) => room.replica!.round.entrants.map(({ seat }) => seat);

Deno.test("the turn passes at once when the maker says goodbye mid-run, and their run counts as it stands", () => {
  const { simulation, bots: [maker, ...rest], finishes } = midTurn(3);
  for (const message of maker.room.farewell(simulation.nowMs)) simulation.broadcast(maker, message);
  simulation.kill(maker);
  simulation.runFor(200);
  assert.deepEqual(rest.map(whoseTurn), ["Bot 1", "Bot 1"]);
  const newcomer = new PartyBot(5, 2);
  simulation.connect(newcomer);
  assert.ok(finishes([...rest, newcomer]));
  assert.ok(seesExactly(newcomer, maker));
});

Deno.test("a player who drops out is waited for, then passed over, and finishes on coming back", () => {
  const { simulation, bots, finishes } = midTurn(3);
  simulation.kill(bots[0]);
  simulation.runFor(GRACE_MS - 500);
  assert.equal(whoseTurn(bots[2]), "Bot 0");
  simulation.runFor(3000);
  assert.equal(whoseTurn(bots[2]), "Bot 1");
  bots[0].reload(simulation.nowMs);
  simulation.connect(bots[0]);
  simulation.runFor(3000);
  assert.deepEqual(bots.map(whoseTurn), ["Bot 1", "Bot 1", "Bot 1"]);
  assert.ok(finishes(bots));
});

Deno.test("a locked phone that presence still lists is skipped by anyone, or in the end by itself", () => {
  for (const byHand of [true, false]) {
    const { simulation, bots: [locked, ...rest] } = midTurn(3);
    simulation.freeze(locked);
    simulation.runFor(byHand ? 2000 : AUTO_SKIP_MS);
    assert.equal(whoseTurn(rest[0]), "Bot 0");
    if (byHand) rest[1].room.skip(rest[1].room.turn.player!, simulation.nowMs);
    assert.ok(simulation.runUntil(() => rest.every((bot) => whoseTurn(bot) === "Bot 1"), 1500));
  }
});

Deno.test("a party outlives everyone reloading at once", () => {
  const { simulation, bots, finishes } = midTurn(3);
  for (const bot of bots) simulation.disconnect(bot), bot.reload(simulation.nowMs);
  for (const bot of bots) simulation.connect(bot);
  assert.ok(finishes(bots));
});

Deno.test("two rematches at once become one, where the winner goes first with a win", () => {
  const simulation = new PartySimulation({ seed: 1, maxLatencyMs: 50 });
  const bots = [new PartyBot(0, 1), new PartyBot(1, 12), new PartyBot(2, 6)];
  startParty(simulation, bots, game);
  simulation.runUntil(() => allFinishedAlike(bots), 60_000);
  bots[0].room.openRound(games.at(-1)!, 11, true, simulation.nowMs);
  bots[2].room.openRound(game, 12, true, simulation.nowMs);
  simulation.runFor(900);
  for (const bot of bots) {
    assert.equal(bot.room.replica!.round.header.seed, 12);
    assert.deepEqual(seatsOf(bot).map(({ name, wins }) => [name, wins]), [["Bot 1", 1], ["Bot 2", 0], ["Bot 0", 0]]);
  }
});

Deno.test("a ninth person is refused, and gets in once someone has left", () => {
  const { simulation, bots } = midTurn(8);
  const ninth = new PartyBot(8, 1);
  simulation.connect(ninth);
  simulation.runFor(1000);
  assert.deepEqual([ninth.room.full, seatsOf(bots[0]).length], [true, 8]);
  simulation.kill(ninth);
  simulation.kill(bots[7]);
  simulation.runFor(KEPT_MS);
  const again = new PartyBot(8, 1);
  simulation.connect(again);
  simulation.runFor(1500);
  assert.deepEqual([again.room.full, seatsOf(bots[0]).at(-1)!.name], [false, "Bot 8"]);
});

Deno.test("eight who join at once in one colour each get their own", () => {
  const simulation = new PartySimulation({ seed: 1, maxLatencyMs: 50 });
  const bots = createBots(8, 1);
  bots[3].room.openRound(game, 0, false, 0);
  for (const bot of bots) simulation.connect(bot);
  simulation.runFor(8000);
  for (const bot of bots) assert.equal(new Set(seatsOf(bot).map(({ colour }) => colour)).size, 8);
});

Deno.test("a new name reaches everyone, cleaned", () => {
  const { simulation, bots } = midTurn(8);
  bots[7].room.setProfile({ name: "\u202e<b>Owl</b>", colour: "#123456" }, simulation.nowMs);
  simulation.runFor(3000);
  assert.deepEqual(new Set(bots.map((bot) => seatsOf(bot)[7].name)), new Set(["<b>Owl</b>"]));
});

Deno.test("a newcomer is told of other rules, an unknown game or another protocol, and takes no seat", () => {
  const state = midTurn(2).bots[0].room.replica!.snapshot();
  const others = [{ rules: game.rules + 1 }, { game: "chess" }].map((change) => ({
    round: { ...state.round, ...change },
  }));
  for (const change of [...others, { v: 2, reports: "of another shape" }]) {
    const { room } = new PartyBot(5, 1);
    room.hear({ ...state, ...change }, 0);
    assert.deepEqual([room.otherVersion, room.replica], [true, undefined]);
  }
});
