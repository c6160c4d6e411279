import type { ApiResult } from "../../shared/api/client.ts";
import type { Home } from "../../shared/api/responses.ts";
import { dayEndMs } from "../../shared/ranked/calendar.ts";
import { explain } from "../backend/api.ts";
import { storedPlayerId } from "../backend/supabase.ts";
import { nowMs } from "../backend/today.ts";
import { hasScored } from "../device/bests.ts";
import type { GameView } from "../games/view.ts";
import { linkTo } from "../links.ts";
import { DailyResult } from "../ranked/daily-result.tsx";
import { unfinishedTicket } from "../ranked/saved-run.ts";
import { counted, formatWait } from "../ui/format.ts";
import { useFrameValue } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Failure } from "../ui/states.tsx";

interface DailyCardProps {
  view: GameView;
  day: number;
  /** Undefined while it loads. */
  home?: ApiResult<Home>;
  /** Whether the site has no backend. */
  standalone: boolean;
  onRetry(): void;
}

/** The one thing to do next. It never waits for the server to offer a game. */
export function DailyCard(props: DailyCardProps) {
  const { day, home, standalone, onRetry } = props;
  const wait = useFrameValue(() => formatWait(dayEndMs(day) - nowMs()));
  const resetTime = new Date(dayEndMs(day)).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return (
    <section class="card">
      <div class="row apart">
        <h2>Daily {day}</h2>
        <p class="soft reset">
          Next in <b>{wait}</b>
          <br />at {resetTime} your time
        </p>
      </div>
      <NextStep {...props} />
      {home?.ok === false && !standalone && (
        <Failure onRetry={onRetry}>{explain(home.error)} The Warm-up and Free courses still work.</Failure>
      )}
    </section>
  );
}

function NextStep({ view, day, home, standalone }: DailyCardProps) {
  const { id } = view.game;
  const play = (
    <a class="button primary" href={linkTo.warmUp(id)}>
      <Icon name="play" /> Play
    </a>
  );
  if (standalone) return play;

  const { today, players } = home?.ok ? home.value : { today: undefined, players: 0 };
  if (today?.run && today.run.status !== "playing") return <DailyResult view={view} run={today.run} />;
  if (today?.run || unfinishedTicket(id, storedPlayerId())) {
    return <a class="button ranked" href={linkTo.daily(id)}>Back to your run</a>;
  }
  const board = (
    <a class="button" href={linkTo.board(id, day)}>Board{players > 0 && ` · ${counted(players, "player")}`}</a>
  );
  return hasScored(id)
    ? (
      <>
        <a class="button ranked" href={linkTo.daily(id)}>Play the Daily</a>
        {board}
      </>
    )
    : (
      <>
        <p class="soft">Warm up, take your one ranked run, then race the leader's ghost.</p>
        {play}
        <div class="row even">
          <a class="button" href={linkTo.daily(id)}>Skip to the Daily</a>
          <a class="button" href={linkTo.board(id, day)}>Board</a>
        </div>
      </>
    );
}
