// How long an unfinished run has left: to be played on, and to reach the server.
import type { ApiProblem } from "../../shared/api/client.ts";
import type { Game } from "../../shared/engine/game.ts";
import { DAY_MS } from "../../shared/ranked/calendar.ts";
import { LATE_RUN_DAYS } from "../../shared/ranked/chunk.ts";
import { THRESHOLDS } from "../../shared/ranked/thresholds.ts";
import type { KeptRun } from "../backend/kept-runs.ts";
import { calendar, phaseOf } from "../backend/today.ts";
import { formatClock, formatDateAndTime } from "../ui/format.ts";
import { useFrameValue } from "../ui/hooks.ts";
import { explain, Failure } from "../ui/states.tsx";
import { pausedMsOf } from "./run-clock.ts";

/** Whether a run belongs to an earlier day and has no more to be played, so that it stands in no Daily's way. */
export function isLeftBehind({ ticket, saved }: KeptRun): boolean {
  const phase = phaseOf(ticket.day);
  return phase === "closed" || (phase === "closing" && saved.position.ended);
}

export function NotSentYet({ name, day, problem }: { name: string; day: number; problem: ApiProblem }) {
  const closed = useFrameValue(() => phaseOf(day) === "closed");
  const deadline = formatDateAndTime(calendar.dayCloseMs(day) + (closed ? LATE_RUN_DAYS * DAY_MS : 0));
  const advice = closed
    ? `Its day has closed. If it reaches the server by ${deadline}, it is kept and you can appeal.`
    : `To count, it must reach the server by ${deadline}, so open this site online before then.`;
  return <Failure>{`${explain(problem)} Your ${name} is saved here. ${advice}`}</Failure>;
}

/** Pause time that has run out by this device's reckoning may yet be given back, so only the server calls a run lost. */
export function ServerSilent() {
  return <p class="soft">The server is not answering. If it is down, this time will be given back.</p>;
}

interface PauseEstimateProps extends KeptRun {
  game: Game;
  news: string;
  serverSilent?: boolean;
}

/** The pause time of a run that is not on screen, by this device's clock. */
export function PauseEstimate({ game, news, ticket, saved, serverSilent }: PauseEstimateProps) {
  const left = useFrameValue(() => {
    const leftMs = THRESHOLDS.maxPausedMs - pausedMsOf(game, Date.now() - (ticket.beganAtMs ?? 0), saved.position.tick);
    return leftMs > 0 && formatClock(leftMs);
  });
  if (ticket.pause === "given_back") {
    return <p class="centred">{`${news}. An operator has declared an outage, so you can finish it.`}</p>;
  }
  return (
    <div class="stack centred">
      {left
        ? (
          <p>
            {news}: <b role="timer">{left}</b> of pause time left
          </p>
        )
        : <p>{`${news}. Go back to see where it stands.`}</p>}
      {serverSilent && <ServerSilent />}
    </div>
  );
}
