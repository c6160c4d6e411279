import type { AuthError } from "@supabase/supabase-js";
import { isTemporary } from "../../shared/api/client.ts";
import { fail, ok, type Result } from "../../shared/engine/result.ts";
import { parseName } from "../../shared/player/name.ts";
import type { Profile } from "../../shared/player/profile.ts";
import { api, explain } from "../backend/api.ts";
import { loadSupabase, storedPlayerId } from "../backend/supabase.ts";
import { myProfile, profileBelongsTo, rememberProfile } from "../device/profile.ts";

type Auth = Awaited<ReturnType<typeof loadSupabase>>["auth"];

const UNREACHABLE = "The server could not be reached.";

/** One call to Supabase Auth, with any failure put in a player's words. */
export async function callAuth<Answer extends { error: AuthError | null }>(
  call: (auth: Auth) => Promise<Answer>,
): Promise<Result<Answer>> {
  try {
    const answer = await call((await loadSupabase()).auth);
    const { error } = answer;
    if (!error) return ok(answer);
    const busy = "Too many sign-ins have come from your network just now. Try again later; the Warm-up is still open.";
    const message = error.status === 429 ? busy : !error.status || error.status >= 500 ? UNREACHABLE : error.message;
    return fail(error.code ?? "auth", message);
  } catch {
    return fail("unreachable", UNREACHABLE);
  }
}

let signingIn: Promise<Result<string>> | undefined;

/** The player's id. Someone who is signed out becomes a guest, with the name and colour that they have played under. */
export function ensurePlayer(): Promise<Result<string>> {
  return signingIn ??= signIn().finally(() => signingIn = undefined);
}

async function signIn(): Promise<Result<string>> {
  const signedIn = await callAuth(async (auth) => {
    const current = await auth.getSession();
    return current.data.session || current.error ? current : auth.signInAnonymously();
  });
  if (!signedIn.ok) return signedIn;
  const { id } = signedIn.value.data.session!.user;
  if (!profileBelongsTo(id)) {
    const saved = await api.saveProfile(myProfile());
    // A name that the server refuses gives way to the one that it generated.
    if (saved.ok || !isTemporary(saved.error)) rememberProfile(myProfile(), id);
  }
  return ok(id);
}

/** Changes the name and colour: on this device, and on the account if there is one. */
export async function saveProfile(wanted: Profile): Promise<Result<Profile>> {
  const name = parseName(wanted.name);
  if (!name.ok) return name;
  const profile = { name: name.value, colour: wanted.colour };
  const playerId = storedPlayerId();
  const saved = playerId ? await api.saveProfile(profile) : ok(profile);
  if (!saved.ok) return fail(saved.error.code, explain(saved.error));
  rememberProfile(saved.value, playerId);
  return saved;
}
