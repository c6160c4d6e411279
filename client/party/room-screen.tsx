import type { SupabaseClient } from "@supabase/supabase-js";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { views } from "../games/registry.ts";
import { PlaySession } from "../play/play-session.ts";
import { useRerender, useWindowEvent } from "../ui/hooks.ts";
import { Failure } from "../ui/states.tsx";
import { Doorstep } from "./doorstep.tsx";
import { Lobby } from "./lobby.tsx";
import { narrate } from "./narration.ts";
import { Party } from "./party.ts";
import { Results } from "./results.tsx";
import { TurnScreen } from "./turn-screen.tsx";
import { WatchScreen } from "./watch-screen.tsx";

interface RoomScreenProps {
  supabase: SupabaseClient;
  code: string;
  /** Whether this tab has just made up the code. */
  making: boolean;
  onLeave(): void;
}

/** Stays in a room for as long as it is shown. */
export function RoomScreen({ supabase, code, making, onLeave }: RoomScreenProps) {
  const [party] = useState(() => new Party(supabase, code));
  party.onChange = useRerender();
  useLayoutEffect(() => {
    if (making && !party.room.replica) party.openRound(views[0].game, false);
    return () => party.leave();
  }, []);
  useWindowEvent("pagehide", () => (party.update(), party.save()));
  useScreenAwake();

  const news = party.admission === "in" ? narrate(party) : "";
  useLayoutEffect(() => {
    document.title = party.director.show instanceof PlaySession ? "Your turn! Ghostlap party" : "Ghostlap party";
  });
  return (
    <>
      <CurrentScreen party={party} onLeave={onLeave} />
      <aside class="notices" aria-label="Party news">
        <p class="unseen" role="status">{news}</p>
        {party.admission === "in" && !party.online && <Failure>Connection lost. Reconnecting…</Failure>}
        {party.admission === "in" && party.room.otherVersion && (
          <Failure onRetry={() => location.reload()}>The others have moved on to a newer version of the rules.</Failure>
        )}
      </aside>
    </>
  );
}

function CurrentScreen({ party, onLeave }: { party: Party; onLeave(): void }) {
  const { admission, director: { show, changes } } = party;
  if (admission !== "in") return <Doorstep code={party.code} admission={admission} onLeave={onLeave} />;
  if (show instanceof PlaySession) return <TurnScreen key={changes} party={party} session={show} onLeave={onLeave} />;
  if (show) return <WatchScreen party={party} show={show} onLeave={onLeave} />;
  const Screen = party.room.replica!.round.header.started ? Results : Lobby;
  return <Screen party={party} onLeave={onLeave} />;
}

/** Viewers touch nothing for minutes, and their phones would lock. Only HTTPS pages can prevent that. */
function useScreenAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | void> | undefined;
    const request = () => lock = document.hidden ? undefined : navigator.wakeLock?.request().catch(() => {});
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, []);
}
