import assert from "node:assert/strict";
import type { Transport } from "../../../shared/api/client.ts";
import type { LocalServer } from "../../../supabase/local/server.ts";
import { authOf, transportOf } from "../dumps/dump.ts";
import { inviteOperator } from "../../operator/invite.ts";

/** Makes an operator of a running server, and signs them in by their link. */
export async function signInOperator(server: LocalServer): Promise<Transport> {
  const project = { site: `${server.url}/`, supabaseUrl: server.url, secretKey: server.keys.secretKey };
  const invited = await inviteOperator(project, "operator@example.org");
  assert.ok(invited.ok);
  const { data } = await authOf(server).verifyOtp({ token_hash: invited.value.tokenHash, type: "email" });
  return transportOf(server, data.session!.access_token);
}
