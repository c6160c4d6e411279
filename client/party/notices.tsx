import { Failure } from "../ui/states.tsx";
import { explainLostRun } from "./narration.ts";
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
