import type { SupabaseClient } from "@supabase/supabase-js";
import { Stored } from "../device/storage.ts";
import { loadConfig } from "./config.ts";

/** supabase-js stores JSON. Going through `Stored` lets the site see the session without loading it. */
const authStorage = {
  getItem: (name: string) => JSON.stringify(new Stored(name).get()) ?? null,
  setItem: (name: string, json: string) => new Stored(name).set(JSON.parse(json)),
  removeItem: (name: string) => new Stored(name).set(undefined),
};
const session = new Stored<{ user: { id: string } }>("session");
let client: SupabaseClient | undefined;

/** supabase-js is larger than the games, so only a signed-in player or a party loads it. Rejects with no backend. */
export async function loadSupabase(): Promise<SupabaseClient> {
  const [config, { createClient }] = await Promise.all([loadConfig(), import("@supabase/supabase-js")]);
  if (!config) throw new Error("This site has no backend.");
  return client ??= createClient(config.supabaseUrl, config.publishableKey, {
    auth: { storageKey: "session", storage: authStorage, detectSessionInUrl: false },
    // The defaults take most of a minute to notice that a locked phone's socket has died.
    realtime: { heartbeatIntervalMs: 5_000, reconnectAfterMs: (tries: number) => Math.min(500 * tries, 3_000) },
  });
}

/** The signed-in player's access token, renewed if it is due. Rejects if it is due and cannot be renewed just now. */
export async function accessToken(): Promise<string | undefined> {
  if (!session.get()) return undefined;
  const { data, error } = await (await loadSupabase()).auth.getSession();
  if (error && session.get()) throw error;
  return data.session?.access_token;
}

export function storedPlayerId(): string | undefined {
  return session.get()?.user?.id;
}

/** For a token that the server refused, as when the device's clock is wrong. A session that Auth disowns is dropped. */
export async function renewSession(): Promise<void> {
  const { auth } = await loadSupabase();
  const { error } = await auth.refreshSession();
  if (!error) return;
  const disowned = error.status !== undefined && error.status >= 400 && error.status <= 403;
  if (!disowned) throw error;
  await auth.signOut({ scope: "local" });
}
