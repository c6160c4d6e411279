import { useState } from "preact/hooks";
import type { League } from "../../shared/leagues/answers.ts";
import { isolated } from "../../shared/player/name.ts";
import { leagueLink } from "./addresses.ts";
import { Invite, Join } from "./join.tsx";
import { MakeLeague } from "./my-leagues.tsx";

interface PartyOfferProps {
  game: string;
  /** The invite of a league that someone in the room has made. */
  invite?: string;
  onMade(invite: string): void;
}

/** Turns a party into a league, without anyone leaving the room. Each person still chooses to join. */
export function PartyOffer({ game, invite, onMade }: PartyOfferProps) {
  const [made, setMade] = useState<League>();
  const [joined, setJoined] = useState<{ invite: string; id: string }>();
  const id = made?.id ?? (joined?.invite === invite ? joined?.id : undefined);
  if (id) {
    return (
      <div class="stack">
        <p role="status">
          {made ? `Everyone here is invited to ${isolated(made.name)}.` : "You are in this party's league."}
        </p>
        {made && <Invite league={made} game={game} />}
        <a class="button" href={leagueLink.page(id, game)}>Go to the league</a>
      </div>
    );
  }
  return (
    <div class="stack">
      {invite
        ? <Join invite={invite} onIn={(id) => setJoined({ invite, id })} />
        : <MakeLeague onMade={(league) => (setMade(league), onMade(league.invite))} />}
    </div>
  );
}
