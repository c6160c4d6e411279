import { FINISHED } from "../../shared/engine/game.ts";
import type { Scoring } from "../../shared/engine/scoring.ts";
import type { Doubts, LostRun } from "../../shared/live/result.ts";
import { isWinning } from "../../shared/live/round.ts";
import { isolated } from "../../shared/player/name.ts";
import { counted } from "../ui/format.ts";
import { Failure } from "../ui/states.tsx";
import { LiveSource } from "./live-source.ts";
import type { Party } from "./party.ts";

/** What has gone wrong for this player. Each screen gives it a space of its own, so that it covers nothing. */
export function Notices({ party }: { party: Party }) {
  const { otherVersion, lostRun } = party.room;
  return (
    <>
      {!party.online && (
        <Failure>{party.overloaded ? "The server is too busy" : "Connection lost"}. Reconnecting…</Failure>
      )}
      {otherVersion && (
        <Failure retry="Reload" onRetry={() => location.reload()}>
          The others have moved on to a newer version of the rules. Reload to join them.
        </Failure>
      )}
      {lostRun && (
        <Failure retry="OK" onRetry={() => party.room.lostRun = undefined}>
          {explainLostRun(party.game, lostRun)}
        </Failure>
      )}
    </>
  );
}

export function verdictOf(party: Party): string {
  const { round, self } = party.room.replica!;
  const final = !party.doubts;
  const best = round.standings().filter(isWinning).map(({ entrant }) => entrant);
  if (best.length === 1 && best[0] === self) return final ? "You win!" : "You lead so far";
  const names = best.map((entrant) => isolated(party.profileOf(entrant).name));
  if (names.length === 0) return final ? "Nobody scored" : "No score so far";
  if (names.length === 1) return `${names[0]} ${final ? "wins!" : "leads so far"}`;
  return `${names.length === 2 ? `${names.join(" and ")} tie` : `A ${names.length}-way tie`}${final ? "!" : " so far"}`;
}

export function explainDoubts(party: Party, { unfinished, undelivered }: Doubts): string {
  if (undelivered) return "The others do not have all of your run yet. It counts if it reaches them before a rematch.";
  const self = party.room.replica!.self;
  const names = unfinished.map((entrant) => entrant === self ? "you" : isolated(party.profileOf(entrant).name));
  return `Waiting for ${
    new Intl.ListFormat("en-GB").format(names)
  } to finish. A rematch takes the scores as they stand.`;
}

export function explainLostRun({ formatScore }: Scoring, lost: LostRun): string {
  const score = formatScore(lost.score), { counted } = lost;
  if (counted === undefined) return `Your run of ${score} did not count: the party had moved on.`;
  if (counted === lost.score) return `A rematch cut your run short. It counted as ${score}.`;
  return `Your run of ${score} counted as ${formatScore(counted)}: the rest came after the rematch.`;
}

/** What has just happened, for a screen reader. */
export function narrate(party: Party): string {
  const { round, self } = party.room.replica!;
  const { source } = party.director;
  if (!round.header.started) {
    const names = round.entrants.filter((one) => party.isHere(one)).map((one) => party.profileOf(one).name);
    return `${counted(names.length, "player")} in the room: ${names.join(", ")}.`;
  }
  if (!source) return verdictOf(party);
  const player = source instanceof LiveSource ? source.entrant : self;
  const { name } = party.profileOf(player);
  const deed = player.copy.run.state.over === FINISHED ? "finished with" : "scored";
  if (player.ended) return `${player === self ? "You" : name} ${deed} ${round.game.formatScore(player.score)}.`;
  return player === self ? "Your turn." : `${name} is up.`;
}
