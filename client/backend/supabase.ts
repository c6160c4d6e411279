import type { SupabaseClient, SupabaseClientOptions } from "@supabase/supabase-js";
import { siteUrl } from "../device/links.ts";
import { Stored } from "../device/storage.ts";
import { inTime } from "../device/time-limit.ts";
import { authFetch } from "./auth-fetch.ts";
import { loadConfig } from "./config.ts";

/** Where the build has put supabase-js, from the site's root. */
declare const SUPABASE_JS: string;

let failedImports = 0;

/** A browser never asks again for a module that failed, so each new try has an address of its own. */
function importSupabase(): Promise<typeof import("@supabase/supabase-js")> {
  const address = siteUrl(SUPABASE_JS) + (failedImports > 0 ? `?try=${failedImports}` : "");
  return inTime(import(address)).catch((error) => {
    failedImports++;
    throw error;
  });
}

/** supabase-js stores JSON. Going through `Stored` lets the site see the session without loading it. */
const authStorage = {
  getItem: (name: string) => JSON.stringify(new Stored(name).get()) ?? null,
  setItem: (name: string, json: string) => new Stored(name).set(JSON.parse(json)),
  removeItem: (name: string) => new Stored(name).set(undefined),
};

/** supabase-js is larger than the games, so only signing in or a party loads it. Rejects with no backend. */
export async function newSupabase(options: SupabaseClientOptions<"public">): Promise<SupabaseClient> {
  const [config, { createClient }] = await Promise.all([loadConfig(), importSupabase()]);
  if (!config) throw new Error("This site has no backend.");
  return createClient(config.supabaseUrl, config.publishableKey, {
    ...options,
    auth: { detectSessionInUrl: false, ...options.auth },
    global: { fetch: authFetch },
  });
}

let loading: Promise<SupabaseClient> | undefined;

/** The client that holds the player's session. */
export function loadSupabase(): Promise<SupabaseClient> {
  return loading ??= newSupabase({
    auth: { storageKey: "session", storage: authStorage, autoRefreshToken: false },
    // The defaults take most of a minute to notice that a locked phone's socket has died.
    realtime: { heartbeatIntervalMs: 5_000, reconnectAfterMs: (tries: number) => Math.min(500 * tries, 3_000) },
  }).catch((error) => {
    loading = undefined;
    throw error;
  });
}
