import type { Replica } from "../../shared/live/replica.ts";
import { isWinning } from "../../shared/live/round.ts";
import { counted, isolated } from "../ui/format.ts";
import { LiveShow } from "./live-show.ts";
import type { Party } from "./party.ts";

export function verdictOf({ round, self }: Replica): string {
  const best = round.standings().filter(isWinning).map(({ entrant }) => entrant);
  if (best.length === 1 && best[0] === self) return "You win!";
  const winners = best.map(({ seat }) => isolated(seat.name));
  if (winners.length === 0) return "Nobody scored";
  if (winners.length === 1) return `${winners[0]} wins!`;
  return winners.length === 2 ? `${winners.join(" and ")} tie!` : `A ${winners.length}-way tie!`;
}

/** What has just happened, for a screen reader. */
export function narrate(party: Party): string {
  const { round, self } = party.room.replica!;
  const { show } = party.director;
  if (!round.header.started) {
    const names = round.entrants.filter((entrant) => party.isHere(entrant)).map(({ seat }) => seat.name);
    return `${counted(names.length, "player")} in the room: ${names.join(", ")}.`;
  }
  if (!show) return verdictOf(party.room.replica!);
  const player = show instanceof LiveShow ? show.entrant : self;
  if (player.ended) return `${player === self ? "You" : player.seat.name} scored ${player.score}.`;
  return player === self ? "Your turn." : `${player.seat.name} is up.`;
}
