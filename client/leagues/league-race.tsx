import { GroupRace } from "../board/group-race.tsx";
import { ThroughGate } from "../board/through-gate.tsx";
import type { GameView } from "../view/view.ts";
import { leagueLink } from "./addresses.ts";
import { leagues } from "./calls.ts";

/** Every member's ghost of one day, from one request. */
export function LeagueRace({ id, view: { game }, day }: { id: string; view: GameView; day: number }) {
  const page = { label: "League race", back: leagueLink.page(id, game.id) };
  return (
    <ThroughGate {...page} game={game.id} about={day} load={() => leagues.race(id, game.id, day)}>
      {(race) => (
        <GroupRace {...page} race={race}>
          <a class="button" href={page.back}>League table</a>
        </GroupRace>
      )}
    </ThroughGate>
  );
}
