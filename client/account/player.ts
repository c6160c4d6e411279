import { isTemporary } from "../../shared/api/client.ts";
import { fail, type Result } from "../../shared/engine/result.ts";
import { api } from "../backend/api.ts";
import { ensureSignIn } from "../backend/auth-calls.ts";
import { isAccountsProfile, myProfile, rememberProfile } from "../device/profile.ts";
import { saveTypedProfile } from "./typed-profile.ts";

/** Signs in, and sees that the server has the name and colour that the player has chosen, or else says why not. */
export async function ensurePlayer(): Promise<Result<string>> {
  const typed = await saveTypedProfile();
  const signedIn = typed.ok ? await ensureSignIn() : typed;
  if (!signedIn.ok || isAccountsProfile()) return signedIn;

  const wanted = myProfile(), saved = await api.saveProfile(wanted);
  if (saved.ok) rememberProfile(saved.value);
  // A name that did not get through is sent next time, and is no reason to hold up a run.
  if (saved.ok || isTemporary(saved.error)) return signedIn;
  return fail(saved.error.code, `Change your name first. ${saved.error.message}`);
}

/** Makes a call that needs a player. Someone who is signed out becomes a guest first, under the name that they typed. */
export async function asPlayer<Value>(call: () => Promise<Result<Value>>): Promise<Result<Value>> {
  const player = await ensurePlayer();
  return player.ok ? call() : player;
}
