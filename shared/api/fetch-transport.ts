import type { Transport } from "./client.ts";

export const API_PATH = "/functions/v1/api";

export interface Connection {
  supabaseUrl: string;
  publishableKey: string;
  /** The caller's access token. Without one they are signed out. */
  token?: () => string | undefined | Promise<string | undefined>;
  fetch: (url: string, init: RequestInit) => Response | Promise<Response>;
}

/** A transport over `fetch`, with the headers that supabase-js sends. */
export function fetchTransport({ supabaseUrl, publishableKey, token, fetch }: Connection): Transport {
  return async ({ method, path, body }) =>
    fetch(supabaseUrl.replace(/\/$/, "") + API_PATH + path, {
      method,
      headers: {
        apikey: publishableKey,
        authorization: `Bearer ${await token?.() ?? publishableKey}`,
        ...body && { "content-type": "application/json" },
      },
      body: body && JSON.stringify(body),
    });
}
