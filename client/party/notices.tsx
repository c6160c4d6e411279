import { Icon } from "../ui/icon.tsx";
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
        <div class="failure" role="alert">
          <Icon name="alert" />
          <p>The others have moved on to a newer version of the rules. Reload to join them.</p>
          <button type="button" onClick={() => location.reload()}>Reload</button>
        </div>
      )}
      {lostRun && (
        <div class="failure" role="alert">
          <Icon name="alert" />
          <p>{explainLostRun(party.game, lostRun)}</p>
          <button type="button" onClick={() => party.room.lostRun = undefined}>OK</button>
        </div>
      )}
    </>
  );
}
