import { useEffect } from "preact/hooks";
import { THRESHOLDS } from "../../shared/ranked/thresholds.ts";
import { explain } from "../backend/api.ts";
import type { GameView } from "../games/view.ts";
import { linkTo } from "../links.ts";
import { formatClock } from "../ui/format.ts";
import { useFrameValue } from "../ui/hooks.ts";
import { Failure, Loading } from "../ui/states.tsx";
import { pausedMsOf } from "./run-clock.ts";
import { SavedRun, type Ticket } from "./saved-run.ts";
import { useRankedRun } from "./use-ranked-run.ts";

interface UnfinishedRunProps {
  view: GameView;
  ticket: Ticket;
  /** Whether the server has ended it, as when another device gave it up. */
  over: boolean;
  onSent(): void;
}

/** A ranked run that the player has left before the server had all of it. */
export default function UnfinishedRun(props: UnfinishedRunProps) {
  return props.over || new SavedRun(props.view.game.id).position.ended ? <Unsent {...props} /> : <Paused {...props} />;
}

function Unsent({ view, ticket, onSent }: UnfinishedRunProps) {
  const { problem, stopped } = useRankedRun(view.game, ticket);
  useEffect(() => void (stopped && onSent()), [stopped]);
  if (stopped) return null;
  const run = `${view.title} Daily ${ticket.day}`;
  return problem
    ? <Failure>{explain(problem)} Your {run} is saved here, and will be sent as soon as it can be.</Failure>
    : <Loading>Sending your {run}…</Loading>;
}

/** It only reads the run, which another tab may be playing. */
function Paused({ view: { game, title }, ticket }: UnfinishedRunProps) {
  const saved = new SavedRun(game.id);
  const left = useFrameValue(() => {
    const leftMs = THRESHOLDS.maxPausedMs - pausedMsOf(game, Date.now() - ticket.beganAtMs!, saved.position.tick);
    return leftMs > 0 && formatClock(leftMs);
  });
  return (
    <section class="card">
      <p class="centred">
        Your {title} Daily {left
          ? (
            <>
              is waiting: <b role="timer">{left}</b> of pause time left
            </>
          )
          : "is out of pause time"}
      </p>
      <a class="button ranked" href={linkTo.daily(game.id)}>Back to your run</a>
    </section>
  );
}
