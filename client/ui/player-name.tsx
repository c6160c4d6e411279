import type { Profile } from "../../shared/player/profile.ts";

export function PlayerName({ name, colour }: Profile) {
  return (
    <span class="player">
      <i class="dot" style={{ background: colour }} />
      <bdi>{name}</bdi>
    </span>
  );
}
