// What the holder of a project's secret key can do, on a Supabase project and on the local server alike.
import { createClient } from "@supabase/supabase-js";
import { fetchTransport } from "../../shared/api/fetch-transport.ts";
import { createOperatorClient, type OperatorClient } from "../../shared/api/operator-client.ts";
import { fail, ok } from "../../shared/engine/result.ts";
import { fetchUnlessSilent } from "./http.ts";

/** The account that a local server makes its first operator. No code is ever sent to it. */
export const LOCAL_OPERATOR = "operator@ghostlap.invalid";

export interface OwnedProject {
  /** The site's root, with a trailing slash. */
  site: string;
  supabaseUrl: string;
  secretKey: string;
}

export function ownerClient({ supabaseUrl, secretKey }: OwnedProject): OperatorClient {
  return createOperatorClient(fetchTransport({ supabaseUrl, publishableKey: secretKey, fetch: fetchUnlessSilent }));
}

/** A one-time sign-in for this address, whose account is made if there is none. No email is sent. */
export async function signInLink(project: OwnedProject, email: string) {
  const auth = { persistSession: false, autoRefreshToken: false }, global = { fetch: fetchUnlessSilent };
  const { data, error } = await createClient(project.supabaseUrl, project.secretKey, { auth, global }).auth.admin
    .generateLink({ type: "magiclink", email });
  if (error) return fail("auth", `Auth made no sign-in for ${email}: ${error.message}`);
  const tokenHash = data.properties.hashed_token;
  return ok({ id: data.user.id, tokenHash, link: `${project.site}operator/#/enter/${tokenHash}` });
}

/** Makes an account an operator. Doing it again only gives a new link. */
export async function inviteOperator(project: OwnedProject, email: string) {
  const invitation = await signInLink(project, email);
  if (!invitation.ok) return invitation;
  const added = await ownerClient(project).addOperator(invitation.value.id, email);
  return added.ok ? invitation : added;
}
