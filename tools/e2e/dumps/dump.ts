import { createClient } from "@supabase/supabase-js";
import { callApi, type Transport } from "../../../shared/api/client.ts";
import { fetchTransport } from "../../../shared/api/fetch-transport.ts";
import type { ChunkRequest } from "../../../shared/api/requests.ts";
import type { LocalServer } from "../../../supabase/local/server.ts";
import { answerOf } from "../../demo/guest.ts";

export const DUMPS_URL = new URL("./", import.meta.url);

/** A release's database, and what that release made of it. It is kept as VERSION.json.gz. */
export interface Dump {
  /** From pg_dump, with the schema as it was then. */
  sql: string;
  nowMs: number;
  /** Of a player with an email, who is an operator too. */
  refreshToken: string;
  /** What that player was told, by path. */
  answers: Record<string, object>;
  /** Their run that was under way, and the chunk that ends it. */
  unfinished: { runId: string; chunk: ChunkRequest; score: number };
}

export function authOf({ url, publishableKey }: LocalServer) {
  return createClient(url, publishableKey, { auth: { persistSession: false, autoRefreshToken: false } }).auth;
}

export function transportOf({ url, publishableKey }: LocalServer, token: string): Transport {
  return fetchTransport({ supabaseUrl: url, publishableKey, token: () => token, fetch });
}

export function read(transport: Transport, path: string): Promise<object> {
  return answerOf(callApi<object>(transport, { method: "GET", path }));
}
