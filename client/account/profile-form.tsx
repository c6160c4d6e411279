import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PALETTE } from "../../shared/player/colour.ts";
import type { Profile } from "../../shared/player/profile.ts";
import { myProfile } from "../device/profile.ts";
import { NameInput, onSubmit, useAction } from "../ui/forms.tsx";
import { useRerender } from "../ui/hooks.ts";
import { PlayerName } from "../ui/player-name.tsx";
import { leaveTypedProfile, saveTypedProfile, typedProfile, typeInProfile } from "./typed-profile.ts";

/** Edits the player's name and colour. What is typed is saved by Save, by starting a run, or by leaving the form. */
export function ProfileForm({ onSaved }: { onSaved?(profile: Profile): void }) {
  const [{ saved }, setState] = useState({ saved: false });
  const { run, busy, failure } = useAction();
  const draft = typedProfile();
  useLayoutEffect(() => () => leaveTypedProfile(onSaved), []);

  function edit(change: Partial<Profile>): void {
    typeInProfile(change);
    setState({ saved: false });
  }

  function save(): void {
    run(saveTypedProfile, (profile) => {
      setState({ saved: true });
      onSaved?.(profile);
    });
  }

  return (
    <form class="stack" onSubmit={onSubmit(save)}>
      <label class="stack">
        <span class="eyebrow">Name</span>
        <NameInput
          name="name"
          autocomplete="nickname"
          value={draft.name}
          onInput={(event) => edit({ name: event.currentTarget.value })}
        />
      </label>
      <fieldset class="swatches">
        <legend class="eyebrow">Colour</legend>
        {Object.entries(PALETTE).map(([name, colour]) => (
          <input
            key={name}
            type="radio"
            name="colour"
            aria-label={name}
            style={{ background: colour }}
            checked={draft.colour === colour}
            onChange={() => edit({ colour })}
          />
        ))}
      </fieldset>
      {failure}
      <button type="submit" aria-live="polite" aria-busy={busy}>{saved ? "Saved" : "Save"}</button>
    </form>
  );
}

/** The player's name and colour, which open into their form. `seated` is how a room shows them, if that differs. */
export function ProfileEditor({ seated, onSaved }: { seated?: Profile; onSaved?(profile: Profile): void }) {
  const details = useRef<HTMLDetailsElement>(null);
  const rerender = useRerender();

  function saved(profile: Profile): void {
    // It is gone if the name was saved by leaving.
    details.current?.removeAttribute("open");
    details.current?.querySelector("summary")?.focus();
    onSaved?.(profile);
    rerender();
  }

  return (
    <details class="fold" ref={details}>
      <summary>
        <span class="soft">You are</span>
        <PlayerName {...(seated ?? myProfile())} />
        <span class="badge">Change</span>
      </summary>
      <ProfileForm onSaved={saved} />
    </details>
  );
}
