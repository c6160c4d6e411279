import assert from "node:assert/strict";
import { once } from "node:events";
import { createClient, type RealtimeChannelOptions } from "@supabase/supabase-js";
import { until } from "../../tools/harness/party-guest.ts";
import { Channels } from "./realtime-channels.ts";
import { Connection } from "./realtime-connection.ts";
import { createRealtime } from "./realtime.ts";

const KEY = "sb_publishable_test";

function start() {
  const clock = { nowMs: 0 };
  const realtime = createRealtime({ publishableKey: KEY, nowMs: () => clock.nowMs });
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, realtime.handle);
  const url = `http://127.0.0.1:${server.addr.port}`;
  const leavers: (() => Promise<unknown>)[] = [];

  async function join(topic: string, config: RealtimeChannelOptions["config"] = {}) {
    const auth = { persistSession: false, autoRefreshToken: false };
    const client = createClient(url, KEY, { auth, realtime: { reconnectAfterMs: () => 20 } });
    leavers.push(() => client.removeAllChannels());
    const heard: unknown[] = [], statuses: string[] = [];
    const channel = client.channel(topic, { config })
      .on("broadcast", { event: "note" }, ({ payload }) => heard.push(payload))
      .on("presence", { event: "sync" }, () => {})
      .subscribe((status, error) => statuses.push(error?.message ?? status));
    await until(() => statuses.length > 0);
    const send = (payload: unknown) => channel.send({ type: "broadcast", event: "note", payload });
    return {
      client,
      channel,
      heard,
      statuses,
      send,
      present: () => Object.keys(channel.presenceState()).sort().join(),
    };
  }

  async function close() {
    await Promise.all(leavers.map((leave) => leave()));
    realtime.close();
    await server.shutdown();
  }
  return { url: `${url}/realtime/v1`, clock, realtime, join, [Symbol.asyncDispose]: close };
}

Deno.test("a broadcast reaches the others on its channel, as JSON or bytes, and is billed for each", async () => {
  await using server = start();
  const [a, b, elsewhere] = await Promise.all(["café", "café", "other"].map((topic) => server.join(topic)));
  const echoed = await server.join("café", { broadcast: { self: true } });
  await a.send({ name: "Zoë 🏁" });
  await until(() => b.heard.length === 1);
  const bytes = new Uint8Array([0, 255]).buffer;
  await echoed.send(bytes);
  await until(() => b.heard.length === 2 && echoed.heard.length === 2 && a.heard.length === 1);
  assert.deepEqual([a.heard, b.heard, elsewhere.heard], [[bytes], [{ name: "Zoë 🏁" }, bytes], []]);
  assert.equal(server.realtime.usage.broadcast, 3 + 4);
});

Deno.test("presence lists who has tracked, until they untrack, leave or drop", async () => {
  await using server = start();
  const [a, b, c] = await Promise.all(["a", "b", "c"].map((key) => server.join("room", { presence: { key } })));
  for (const { channel } of [a, b, c, a]) assert.equal(await channel.track({ mood: "keen" }), "ok");
  const late = await server.join("room");
  await until(() => late.present() === "a,b,c");
  assert.deepEqual(late.channel.presenceState<{ mood: string }>().a.map(({ mood }) => mood), ["keen"]);
  await a.channel.untrack();
  await until(() => late.present() === "b,c");
  await b.client.removeChannel(b.channel);
  await until(() => late.present() === "c");
  await c.client.realtime.disconnect();
  await until(() => late.present() === "");
});

Deno.test("clients rejoin after their connections drop", async () => {
  await using server = start();
  const members = [await server.join("room"), await server.join("room")];
  server.realtime.close();
  await until(() => members.every(({ statuses }) => statuses.lastIndexOf("SUBSCRIBED") > 0));
  await members[0].send({ again: true });
  await until(() => members[1].heard.length === 1);
});

Deno.test("a sixth presence call in 30 s closes the channel, as on Supabase", async () => {
  await using server = start();
  const { channel, statuses } = await server.join("room");
  for (server.clock.nowMs of [0, 1, 2, 3, 4, 30_000]) assert.equal(await channel.track({}), "ok");
  assert.equal(await channel.track({}), "error");
  await until(() => statuses.includes("CLOSED"));
});

Deno.test("what the stand-in lacks is refused by name, not half done", async () => {
  await using server = start();
  assert.match((await server.join("room", { private: true })).statuses[0], /only public broadcast/);
  const refusals = {
    "/api/broadcast": 404,
    "/websocket?apikey=wrong&vsn=2.0.0": 401,
    [`/websocket?apikey=${KEY}&vsn=1.0.0`]: 400,
    [`/websocket?apikey=${KEY}&vsn=2.0.0`]: 426,
  };
  for (const [path, status] of Object.entries(refusals)) {
    const response = await fetch(server.url + path);
    assert.deepEqual([response.status, typeof (await response.json()).message], [status, "string"]);
  }
});

Deno.test("a bad or oversized frame, or a flood, closes its own socket with the reason", async () => {
  await using server = start();
  const bystander = await server.join("room", { broadcast: { self: true } });
  const cases: [(string | Uint8Array<ArrayBuffer>)[], RegExp][] = [
    [["{"], /not \[join_ref/],
    [["[1,2,3,4,null]"], /not \[join_ref/],
    [[" ".repeat(9000)], /over 8192 characters/],
    [[new Uint8Array([3, 200, 0, 0, 0, 0, 1])], /not a broadcast/],
    [[new Uint8Array(300_000)], /over 262144 bytes/],
    [Array(201).fill('[null,"1","phoenix","heartbeat",{}]'), /200 frames a second/],
  ];
  for (const [frames, reason] of cases) {
    const socket = new WebSocket(`${server.url}/websocket?apikey=${KEY}&vsn=2.0.0`);
    await once(socket, "open");
    for (const frame of frames) socket.send(frame);
    assert.match((await once(socket, "close"))[0].reason, reason);
  }
  await bystander.send({});
  await until(() => bystander.heard.length === 1);
});

Deno.test("a client that stops reading leaves presence, though its socket never finishes closing", () => {
  const channels = new Channels();
  const [stuck, reader] = ["stuck", "reader"].map((key) => {
    const frames: string[] = [];
    const socket = {
      readyState: WebSocket.OPEN as number,
      bufferedAmount: 0,
      send: (frame: string) => frames.push(frame),
      close: () => socket.readyState = WebSocket.CLOSING,
    };
    const connection = new Connection(socket as unknown as WebSocket, channels, () => 0);
    const say = (event: string, payload: object) =>
      connection.handleFrame(JSON.stringify(["1", "1", "room", event, payload]));
    say("phx_join", { config: { presence: { key } } });
    return { frames, socket, track: () => say("presence", { event: "track", payload: {} }) };
  });
  stuck.track();
  stuck.socket.bufferedAmount = 5_000_000;
  reader.track();
  assert.ok(reader.frames.some((frame) => frame.includes('"leaves":{"stuck"')));
});
