import { createClient } from "@supabase/supabase-js";
import { PartyChannel } from "../../../client/party/channel.ts";
import type { PartyBot } from "./party-bot.ts";

const FRAME_MS = 1000 / 60;

/** Puts a bot in a room on a real server, through the page's own channel and supabase-js. Returns the way out. */
export function seatBot(
  server: { url: string; publishableKey: string },
  code: string,
  bot: PartyBot,
  onFrame?: (nowMs: number) => void,
): () => Promise<void> {
  const auth = { persistSession: false, autoRefreshToken: false };
  const supabase = createClient(server.url, server.publishableKey, { auth });
  const channel = new PartyChannel(supabase, code, bot.room.id, {
    onMessage: (value) => bot.room.receive(value, performance.now()),
    onPresent: (ids) => bot.room.setPresent(ids, performance.now()),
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
