import { useState } from "preact/hooks";
import type { League } from "../../shared/leagues/answers.ts";
import { asPlayer } from "../account/player.ts";
import { randomUuid } from "../device/random.ts";
import { NameInput, onSubmit, useAction } from "../ui/forms.tsx";
import { leagues } from "./calls.ts";
import { YourName } from "./your-name.tsx";

export function MakeLeague({ onMade }: { onMade(league: League): void }) {
  const [attempt] = useState(randomUuid);
  const { run, busy, failure } = useAction();

  async function make(name: string) {
    const made = await leagues.make(name, attempt);
    // A try whose answer was lost may have made it under an earlier name.
    return made.ok && made.value.league.name !== name.trim() ? leagues.rename(made.value.league.id, name) : made;
  }

  return (
    <form
      class="stack"
      onSubmit={onSubmit(({ league }) => run(() => asPlayer(() => make(league)), (made) => onMade(made.league)))}
    >
      <label class="stack">
        <span class="eyebrow">The league's name</span>
        <NameInput name="league" autocomplete="off" required />
      </label>
      <YourName />
      {failure}
      <button type="submit" class="primary" aria-busy={busy}>{busy ? "Making it…" : "Make the league"}</button>
    </form>
  );
}
