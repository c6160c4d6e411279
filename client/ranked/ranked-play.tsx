import { useLayoutEffect, useMemo } from "preact/hooks";
import { explain } from "../backend/api.ts";
import { today } from "../backend/today.ts";
import { keepIfBest } from "../device/bests.ts";
import { myProfile } from "../device/profile.ts";
import { linkTo } from "../links.ts";
import { PlayScreen } from "../play/play-screen.tsx";
import { PlaySession } from "../play/play-session.ts";
import { formatClock } from "../ui/format.ts";
import { useFrameValue } from "../ui/hooks.ts";
import { Page } from "../ui/page.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Empty, Failure, Loading } from "../ui/states.tsx";
import { Tally } from "../ui/tally.tsx";
import type { DailyProps } from "./daily.tsx";
import { DailyResult } from "./daily-result.tsx";
import type { RankedRun } from "./ranked-run.ts";
import { NextDay, Streak } from "./ritual.tsx";
import type { Ticket } from "./saved-run.ts";
import { useRankedRun } from "./use-ranked-run.ts";

export interface Start {
  ticket: Ticket;
  /** The player's streak with this run, unless the page has picked the run up without asking. */
  streak?: number;
}

/** The ranked run that a ticket stands for, from its first request to its result. It has no ghosts. */
export function RankedPlay({ ticket, streak, ...daily }: DailyProps & Start) {
  const { view, mark } = daily;
  const ranked = useRankedRun(view.game, ticket);
  const { recorder, run, problem, stopped } = ranked;
  const session = useMemo(() => recorder && new PlaySession(view, recorder, myProfile(), [], ranked), [recorder]);
  useLayoutEffect(() => {
    if (!session || !ranked.ended) return;
    session.end();
    keepIfBest(session.recorder.toReplay());
  }, [session, ranked.ended]);

  const label = `Daily ${ticket.day}`, home = linkTo.home(view.game.id);
  if (!session || stopped === "other_tab" || stopped === "refused") {
    return (
      <Page title={label} back={home}>
        <section class="card">
          {stopped === "other_tab" && <Empty>Your run has moved to another tab.</Empty>}
          {!stopped && <Loading>Getting your course…</Loading>}
          {problem && <Failure>{explain(problem)} {!stopped && "Trying again."}</Failure>}
          {stopped && (
            <button type="button" onClick={() => location.reload()}>
              {stopped === "other_tab" ? "Continue here" : "Reload"}
            </button>
          )}
        </section>
      </Page>
    );
  }

  const result = (
    <Sheet title={label}>
      {stopped ? <DailyResult {...daily} run={run!} /> : (
        <>
          <Tally game={view.game} score={session.recorder.state.score} ticks={session.recorder.tick} />
          <Loading>Certifying…</Loading>
          {problem && (
            <Failure>{explain(problem)} Your run is saved here, and will be sent as soon as it can be.</Failure>
          )}
        </>
      )}
      <footer class="row apart">
        <div>
          {streak && <Streak days={streak} />}
          {ticket.day === today() && <NextDay day={ticket.day} />}
        </div>
        <a class="button quiet" href={home}>Home</a>
      </footer>
    </Sheet>
  );
  const note = <PauseLeft ranked={ranked} />;
  return (
    <PlayScreen
      session={session}
      label={`${label} · ranked`}
      mark={mark}
      note={note}
      endWarning="It scores as it stands, and there is no second try."
      onlyTry
      result={result}
    />
  );
}

function PauseLeft({ ranked }: { ranked: RankedRun }) {
  const left = useFrameValue(() => formatClock(ranked.pauseLeftMs));
  return (
    <p class="soft" aria-live="off">
      <b role="timer">{left}</b> of pause time left
    </p>
  );
}
