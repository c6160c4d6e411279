import { type ApiClient, type ApiResult, createApiClient, type Transport } from "../../shared/api/client.ts";
import { type Connection, fetchTransport } from "../../shared/api/fetch-transport.ts";

export interface Guest extends ApiClient {
  id: string;
  token: string;
  transport: Transport;
}

/** Signs up as the site does, for a script. */
export async function signUpGuest(connection: Connection): Promise<Guest> {
  const { supabaseUrl, publishableKey, fetch } = connection;
  const headers = { apikey: publishableKey, "content-type": "application/json" };
  const response = await fetch(`${supabaseUrl}/auth/v1/signup`, { method: "POST", headers, body: "{}" });
  if (!response.ok) throw new Error(`Auth refused a guest with ${response.status}: ${await response.text()}`);
  const { access_token: token, user } = await response.json();
  const transport = fetchTransport({ ...connection, token: () => token });
  return { id: user.id, token, transport, ...createApiClient(transport) };
}

/** The answer to a call that should not be refused. */
export async function answerOf<Value>(call: Promise<ApiResult<Value>>): Promise<Value> {
  const result = await call;
  if (!result.ok) throw new Error(`${result.error.status} ${result.error.code}: ${result.error.message}`);
  return result.value;
}
