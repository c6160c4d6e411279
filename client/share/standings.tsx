import type { Member } from "../../shared/codec/crew.ts";
import { rankAmong, type Scoring } from "../../shared/engine/scoring.ts";
import { PlayerName } from "../ui/player-name.tsx";
import { myMemberId, shownIn, useMyProfile } from "./me.ts";

/** Those whom a link has passed through, once there are two. Anyone can write a link, so it says "unverified". */
export function CrewStandings({ game, crew }: { game: Scoring; crew: readonly Member[] }) {
  useMyProfile();
  if (crew.length < 2) return null;
  const longest = Math.max(...crew.map(({ score }) => game.formatScore(score).length));
  return (
    <table class="crew" style={{ "--characters": longest }}>
      <caption>
        <span class="eyebrow">Crew</span> <span class="soft">unverified</span>
      </caption>
      <tbody>
        {crew.map((member) => (
          <tr key={member.id} aria-current={member.id === myMemberId()}>
            <td>{rankAmong(crew, member.score)}</td>
            <th scope="row">
              <PlayerName {...shownIn(crew, member)} />
            </th>
            <td class="display">{game.formatScore(member.score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
