// Signing in as another user, from a browser that may have a guest. The new session is not stored at first, so the
// browser stays its guest until that guest has joined the player or been left out.
import { createAccountClient, type Joined } from "../../shared/api/account-client.ts";
import { type ApiResult, createApiClient, type Transport } from "../../shared/api/client.ts";
import { ok, type Result } from "../../shared/engine/result.ts";
import type { Profile } from "../../shared/player/profile.ts";
import { sendWith } from "../backend/api.ts";
import { type Auth, callAuth } from "../backend/auth-calls.ts";
import { loadConfig } from "../backend/config.ts";
import { currentToken } from "../backend/session.ts";
import { newSupabase } from "../backend/supabase.ts";
import { rememberProfile } from "../device/profile.ts";
import { type Session, signedOutElsewhere, storedSession } from "../device/session.ts";
import { earlierRuns, latestRun } from "../backend/kept-runs.ts";
import { views } from "../view/site-games.ts";

export const GUEST_LEFT_OUT = "A guest that is left out keeps its own name, runs and leagues, but this browser " +
  "forgets it. Only its recovery link, if it has one, can bring it back.";

/** Gives the session that `signIn` is granted, without storing it. */
export async function signInApart(signIn: (auth: Auth) => ReturnType<Auth["verifyOtp"]>): Promise<Result<Session>> {
  const apart = () => newSupabase({ auth: { storageKey: "apart", persistSession: false, autoRefreshToken: false } });
  const granted = await callAuth(signIn, apart);
  return granted.ok ? ok(granted.value.data.session as Session) : granted;
}

export function transportOf(account: Session): Transport {
  return async (request) => sendWith((await loadConfig())!, account.access_token, request);
}

/** Null when this browser has no guest. */
export async function carryGuest(account: Session, preview: boolean): Promise<ApiResult<Joined | null>> {
  const token = await currentToken();
  if (!token.ok) return { ok: false, error: { ...token.error, status: 0 } };
  return token.value ? createAccountClient(transportOf(account)).carryGuest(token.value, preview) : ok(null);
}

/** Makes the account this browser's player. */
export async function switchTo(account: Session, { withGuest }: { withGuest: boolean }): Promise<Result<unknown>> {
  const carried = withGuest ? await carryGuest(account, false) : ok(null);
  if (!carried.ok) return carried;
  const profile = carried.value ? ok(carried.value) : await createApiClient(transportOf(account)).me();
  if (!profile.ok) return profile;

  const unsent = views.flatMap(({ game }) => [latestRun(game.id) ?? [], earlierRuns(game.id)].flat());
  for (const { saved, ticket } of withGuest ? unsent : []) saved.ticket.set({ ...ticket, playerId: account.user.id });
  storedSession.set(account);
  playAs(profile.value);
  return profile;
}

/** The last step of any way in, once the browser's session stands for that player. */
export function playAs(profile: Profile): void {
  signedOutElsewhere.set(undefined);
  rememberProfile(profile);
}

/** It works offline too: Auth is told if it can be. */
export async function signOut(): Promise<void> {
  await callAuth((auth) => auth.signOut({ scope: "local" }));
  storedSession.set(undefined);
}
