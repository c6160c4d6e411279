import assert from "node:assert/strict";
import { games } from "../../shared/games/registry.ts";
import { connectTo, seatBot, serveRealtime, until } from "./support/party-guest.ts";
import { createBots } from "./support/party-scenarios.ts";

Deno.test("a room carries on after junk, dropped sockets and a channel that the server closes", async () => {
  await using server = serveRealtime();
  await using leaving = new AsyncDisposableStack();
  const bots = createBots(2, 1);
  const [maker, guest] = bots.map(({ room }) => room);
  const clients = bots.map(() => connectTo(server));
  const guestHears = async (seed: number) => {
    maker.openRound(games[0], seed, false, performance.now());
    await until(() => guest.replica?.round.header.seed === seed);
  };
  bots.forEach((bot, index) => leaving.defer(seatBot(clients[index], "BCDFGH", bot)));
  await guestHears(1);

  const [channel] = clients[0].getChannels();
  for (const payload of ["text", [], { v: 1, type: "state" }, new ArrayBuffer(9)]) {
    await channel.send({ type: "broadcast", event: "party", payload });
  }
  await guestHears(2);

  server.close();
  await until(() => !maker.attendance.connected && !guest.attendance.connected);
  await guestHears(3);

  while (await channel.track({}) === "ok");
  await until(() => !maker.attendance.connected);
  await guestHears(4);
  assert.notEqual(clients[0].getChannels()[0], channel);
});
