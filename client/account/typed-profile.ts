// What is in the profile form and is not saved yet. It is kept apart, so that going on without Save does not drop it.
import { ok, type Result } from "../../shared/engine/result.ts";
import { parseName, RUDE_NAME } from "../../shared/player/name.ts";
import { isOffensive } from "../../shared/player/offensive.ts";
import type { Profile } from "../../shared/player/profile.ts";
import { api } from "../backend/api.ts";
import { storedPlayerId } from "../device/session.ts";
import { myProfile, rememberProfile } from "../device/profile.ts";

/** Only the changes, so that a profile which arrives from the server fills the form and wipes nothing. */
let typed: Partial<Profile> | undefined;

export function typedProfile(): Profile {
  return { ...myProfile(), ...typed };
}

export function typeInProfile(change: Partial<Profile>): void {
  typed = { ...typed, ...change };
}

/** For a form that is going away, and so cannot show a refusal. */
export function leaveTypedProfile(onSaved?: (profile: Profile) => void): void {
  if (typed) saveTypedProfile().then((saved) => saved.ok && onSaved?.(saved.value));
  typed = undefined;
}

/** Saves it: on this device, and on the account if there is one. */
export async function saveTypedProfile(): Promise<Result<Profile>> {
  const changes = typed, wanted = typedProfile();
  if (!changes) return ok(wanted);
  const name = parseName(wanted.name);
  if (!name.ok) return name;
  const profile = { ...wanted, name: name.value };
  const saved = storedPlayerId() ? await api.saveProfile(profile) : checkName(profile);
  if (!saved.ok) return saved;
  if (typed === changes) typed = undefined;
  rememberProfile(saved.value);
  return saved;
}

/** The server's own filter, so that a name is refused as it is chosen. */
function checkName(profile: Profile): Result<Profile> {
  return isOffensive(profile.name) ? RUDE_NAME : ok(profile);
}
