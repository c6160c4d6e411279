import { PALETTE } from "../../shared/player/colour.ts";
import { generateName } from "../../shared/player/name.ts";
import type { Profile } from "../../shared/player/profile.ts";
import { randomUint32 } from "./random.ts";
import { Stored } from "./storage.ts";

/** Once `playerId` is set, that account has the profile, and the server's copy is the one that counts. */
const stored = new Stored<Profile & { playerId?: string }>("profile");

/** This device's name and colour. A newcomer is given both, so nothing stands between them and playing. */
export function myProfile(): Profile {
  if (!stored.get()) {
    const colours = Object.values(PALETTE);
    stored.set({ name: generateName(randomUint32()), colour: colours[randomUint32() % colours.length] });
  }
  const { name, colour } = stored.get()!;
  return { name, colour };
}

export function rememberProfile({ name, colour }: Profile, playerId?: string): void {
  stored.set({ name, colour, playerId });
}

export function profileBelongsTo(playerId: string): boolean {
  return stored.get()?.playerId === playerId;
}

/** Takes a change made elsewhere: on another device, or by an operator. */
export function adoptProfile(me: Profile & { id: string }): void {
  if (profileBelongsTo(me.id)) rememberProfile(me, me.id);
}

export function forgetProfile(): void {
  stored.set(undefined);
}
