import { setTimeout as sleep } from "node:timers/promises";
import { createClient, type RealtimeClientOptions, type SupabaseClient } from "@supabase/supabase-js";
import { PartyChannel } from "../../client/party/channel.ts";
import { createRealtime, type Realtime, type RealtimeOptions } from "../../supabase/local/realtime.ts";
import type { PartyBot } from "./party-bot.ts";

const FRAME_MS = 1000 / 60;

interface Server {
  url: string;
  publishableKey: string;
}

/** The Realtime stand-in alone, on a free port: all the backend that a party needs. */
export function serveRealtime(
  options: Omit<RealtimeOptions, "publishableKey"> = {},
): Server & AsyncDisposable & Pick<Realtime, "usage" | "close"> {
  const publishableKey = "sb_publishable_party";
  const { handle, usage, close } = createRealtime({ ...options, publishableKey });
  const http = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handle);
  const url = `http://127.0.0.1:${http.addr.port}`;
  return { url, publishableKey, usage, close, [Symbol.asyncDispose]: () => (close(), http.shutdown()) };
}

export function connectTo({ url, publishableKey }: Server, realtime: RealtimeClientOptions = {}): SupabaseClient {
  return createClient(url, publishableKey, { auth: { persistSession: false, autoRefreshToken: false }, realtime });
}

export async function until(condition: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 30_000; !condition(); await sleep(5)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${condition}`);
  }
}

/** Puts a bot in a room on a real server, through the page's own channel and supabase-js. Returns the way out. */
export function seatBot(
  supabase: SupabaseClient,
  code: string,
  bot: PartyBot,
  onFrame?: (nowMs: number) => void,
): () => Promise<void> {
  const channel = new PartyChannel(supabase, code, bot.room.id, {
    onMessage: (value) => bot.room.hear(value, performance.now()),
    onPresent: (ids) => bot.room.setPresent(ids, performance.now()),
    onOverload: () => bot.room.noteOverload(performance.now()),
  });
  const timer = setInterval(() => {
    const nowMs = performance.now();
    const message = bot.frame(nowMs);
    if (message) channel.send(message);
    onFrame?.(nowMs);
  }, FRAME_MS);
  return async () => {
    clearInterval(timer);
    await channel.close();
    await supabase.realtime.disconnect();
  };
}
