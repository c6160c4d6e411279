import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Run } from "../../shared/api/responses.ts";
import { explain } from "../backend/api.ts";
import { storedPlayerId } from "../backend/supabase.ts";
import { loadHome } from "../backend/today.ts";
import type { GameView } from "../games/view.ts";
import { linkTo } from "../links.ts";
import type { Mark } from "../stage/scoreboard.tsx";
import { useLoad } from "../ui/hooks.ts";
import { Page } from "../ui/page.tsx";
import { Failure, Loading } from "../ui/states.tsx";
import { Briefing } from "./briefing.tsx";
import { DailyResult } from "./daily-result.tsx";
import { RankedPlay, type Start } from "./ranked-play.tsx";
import { unfinishedTicket } from "./saved-run.ts";
import { hasSeenCourse } from "./seen-course.ts";

export interface DailyProps {
  view: GameView;
  /** A score to beat. */
  mark?: Mark;
  /** Where Back and the Warm-up lead, if not to the site's own home and Warm-up. */
  back?: string;
  warmUp?: string;
  /** What to offer first once the run has ended, in place of the leader's ghost. */
  next?(run: Run): ComponentChildren;
}

/** Today's ranked run, at whatever point the player has reached. */
export default function Daily(props: DailyProps) {
  const [start, setStart] = useState<Start | undefined>(() => {
    const ticket = unfinishedTicket(props.view.game.id, storedPlayerId());
    return ticket && { ticket };
  });
  return start ? <RankedPlay {...props} {...start} /> : <BeforeOrAfter {...props} onStart={setStart} />;
}

function BeforeOrAfter({ onStart, ...daily }: DailyProps & { onStart(start: Start): void }) {
  const { game, title } = daily.view;
  const { back = linkTo.home(game.id), warmUp = linkTo.warmUp(game.id) } = daily;
  const [loaded, reload] = useLoad(async () => {
    const home = await loadHome(game.id);
    return { home, seen: home.ok && !home.value.today.run && await hasSeenCourse(game.id, home.value.today.day) };
  }, [game]);
  const home = loaded?.home;
  const run = home?.ok && home.value.today.run;
  return (
    <Page title={`${title} Daily ${home?.ok ? home.value.today.day : ""}`} back={back}>
      <section class="card">
        {!home && <Loading>Checking today…</Loading>}
        {home && !home.ok && (
          <>
            <Failure onRetry={reload}>{explain(home.error)}</Failure>
            <a class="button" href={warmUp}>Play the Warm-up</a>
          </>
        )}
        {run && run.status !== "playing" ? <DailyResult {...daily} run={run} /> : home?.ok && (
          <Briefing
            {...daily}
            warmUp={warmUp}
            home={home.value}
            seen={loaded!.seen}
            onTicket={(ticket) => onStart({ ticket, streak: home.value.streak + (run ? 0 : 1) })}
            onGaveUp={reload}
          />
        )}
      </section>
    </Page>
  );
}
