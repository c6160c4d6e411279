import type { LeaguePlace } from "../../shared/leagues/answers.ts";
import { leagueNews } from "../share/league-news.ts";
import { counted } from "../ui/format.ts";
import { leagueLink } from "./addresses.ts";

/** Home's list of the player's leagues, with their place in each today. */
export function Places({ game, leagues }: { game: string; leagues: readonly LeaguePlace[] }) {
  return (
    <nav class="stack" aria-label="Your leagues">
      {leagues.map((place) => (
        <a key={place.id} class="button league-link" href={leagueLink.page(place.id, game)}>
          <span class="stack">
            <bdi>{place.name}</bdi>
            <News {...place} />
          </span>
          {place.rank !== null && (
            <span class="display">
              #{place.rank}
              <span class="soft">{` of ${place.played}`}</span>
            </span>
          )}
        </a>
      ))}
    </nav>
  );
}

function News(place: LeaguePlace) {
  const news = leagueNews(place, 2);
  return <span class="soft">{news.length > 0 ? news.join("\n") : counted(place.size, "member")}</span>;
}
