import { MAX_PEOPLE } from "../../shared/live/room.ts";
import { Looks } from "../account/looks.tsx";
import { views } from "../games/registry.ts";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { Avatar } from "./avatar.tsx";
import { Invite } from "./invite.tsx";
import type { Party } from "./party.ts";

export function Lobby({ party, onLeave }: { party: Party; onLeave(): void }) {
  const { round, self } = party.room.replica!;
  const guests = round.entrants.filter((entrant) => party.isHere(entrant));
  const alone = guests.length < 2;
  return (
    <Page title="Party" back={onLeave}>
      <div class="columns">
        <section class="card festive">
          <Invite code={party.code} />
        </section>
        <div class="stack">
          <section class="card">
            <h2 class="unseen">Players: {guests.length} of {MAX_PEOPLE}</h2>
            <ul class="guests">
              {guests.map(({ seat }) => (
                <li key={seat.id}>
                  <Avatar colour={seat.colour} />
                  <bdi>{seat.name}</bdi>
                </li>
              ))}
              {Array.from(
                { length: -guests.length & 3 },
                (_, index) => (
                  <li key={index} class="vacant" aria-hidden="true">
                    <Avatar colour="none" />
                  </li>
                ),
              )}
            </ul>
          </section>
          <div class="row even choices" role="group" aria-label="Game">
            {views.map(({ game, title, emoji }) => (
              <button
                key={game.id}
                type="button"
                aria-pressed={game === round.game}
                disabled={!party.online}
                onClick={() => party.openRound(game, false)}
              >
                <span aria-hidden="true">{emoji}</span> {title}
              </button>
            ))}
          </div>
          <button
            type="button"
            class="primary"
            disabled={alone || !party.online}
            onClick={() => party.openRound(round.game, true)}
          >
            {alone ? "Waiting for a friend…" : (
              <>
                <Icon name="play" /> Start
              </>
            )}
          </button>
          <Looks seated={self.seat} onSaved={(profile) => party.room.setProfile(profile, performance.now())} />
        </div>
      </div>
    </Page>
  );
}
