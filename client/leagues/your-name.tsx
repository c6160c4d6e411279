import { useLayoutEffect, useState } from "preact/hooks";
import { isGenerated } from "../../shared/player/name.ts";
import { leaveTypedProfile, typeInProfile } from "../account/typed-profile.ts";
import { myProfile } from "../device/profile.ts";
import { NameInput } from "../ui/forms.tsx";
import { PlayerName } from "../ui/player-name.tsx";

/** Asks for a name, if the player still has the one that they were given, which no colleague would know. */
export function YourName() {
  const [given] = useState(myProfile);
  const [isAsked] = useState(() => isGenerated(given.name));
  useLayoutEffect(() => () => void (isAsked && leaveTypedProfile()), []);
  if (!isAsked) {
    return (
      <p class="row">
        <span class="soft">As</span> <PlayerName {...myProfile()} />
      </p>
    );
  }
  return (
    <label class="stack">
      <span class="eyebrow">Your name</span>
      <NameInput
        name="name"
        autocomplete="nickname"
        placeholder={given.name}
        onInput={(event) => typeInProfile({ name: event.currentTarget.value.trim() || given.name })}
      />
    </label>
  );
}
