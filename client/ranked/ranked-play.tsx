import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Home, Placed, Run } from "../../shared/api/responses.ts";
import { FINISHED } from "../../shared/engine/game.ts";
import type { Replay } from "../../shared/engine/replay.ts";
import { loadHome, today } from "../backend/today.ts";
import { keepIfBest } from "../device/bests.ts";
import { linkTo } from "../device/links.ts";
import { myProfile } from "../device/profile.ts";
import type { Ticket } from "../device/saved-run.ts";
import { PlayScreen } from "../play/play-screen.tsx";
import { PlaySession } from "../play/play-session.ts";
import { Tally } from "../result/tally.tsx";
import { formatClock } from "../ui/format.ts";
import { ConfirmButton } from "../ui/forms.tsx";
import { useFrameValue, useLoad, useReturnToPage } from "../ui/hooks.ts";
import { Page } from "../ui/page.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Empty, explain, Failure, Loading } from "../ui/states.tsx";
import { viewOf } from "../view/site-games.ts";
import type { DailyProps, Refusal } from "./daily-props.ts";
import { DailyResult } from "./daily-result.tsx";
import { NextDay, NotSentYet, ServerSilent, Streak } from "./run-notes.tsx";
import type { RunSync } from "./run-sync.ts";
import { useRunSync } from "./use-run-sync.ts";

/** Someone who comes back to a result sooner than this, as from sharing it, is shown it as it was. */
const FRESH_MS = 120_000;

export interface Start {
  ticket: Ticket;
  /** As it was before the run, unless the page has picked the run up without asking. */
  home?: Home;
}

interface RankedPlayProps extends DailyProps, Start {
  /** Goes back to today's briefing. */
  onLeave(refusal?: Refusal): void;
}

/** The ranked run that a ticket stands for, from its first request to its result. It has no ghosts. */
export function RankedPlay(props: RankedPlayProps) {
  const { toBeat, ticket, onLeave } = props, view = viewOf({ game: props.view.game.id, rules: ticket.rules });
  const sync = useRunSync(view.game, ticket);
  const { recorder, run, problem, stopped } = sync;
  const session = useMemo(() => recorder && new PlaySession(view, recorder, myProfile(), [], sync), [recorder]);
  useLayoutEffect(() => {
    if (!session || !sync.ended) return;
    session.end();
    keepIfBest(session.recorder.toReplay());
  }, [session, sync.ended]);
  const refusal = stopped === "refused" && problem;
  useLayoutEffect(() => void (refusal && onLeave({ ...refusal, day: ticket.day })), [refusal]);

  const label = `Daily ${ticket.day}`, home = linkTo.home(view.game.id);
  if (!session || stopped === "other_tab" || stopped === "refused") {
    return (
      <Page title={label} back={home} card>
        {stopped === "other_tab" && <Empty>Your run has moved to another tab.</Empty>}
        {!stopped && <Loading>Getting your course…</Loading>}
        {problem && <Failure>{explain(problem)} {!stopped && "Trying again."}</Failure>}
        {stopped === "other_tab" && <button type="button" onClick={() => location.reload()}>Continue here</button>}
      </Page>
    );
  }

  const result = (
    <Sheet title={session.recorder.state.over === FINISHED ? `${label} finished!` : label} kind="result">
      {stopped ? <Settled {...props} {...sync.placed} run={run!} played={session.recorder.toReplay()} /> : (
        <>
          <Tally game={view.game} score={session.recorder.state.score} ticks={session.recorder.tick} />
          <Loading>Certifying…</Loading>
          {problem && <NotSentYet name="run" day={ticket.day} problem={problem} />}
          <Footer {...props} />
        </>
      )}
    </Sheet>
  );
  const note = <PauseLeft sync={sync} />;
  return (
    <PlayScreen
      session={session}
      label={`${label} · ranked`}
      toBeat={toBeat?.day === ticket.day ? toBeat : undefined}
      note={note}
      endControl={
        <ConfirmButton label="End this run" confirm="Yes, end it" onConfirm={() => session.end()}>
          It scores as it stands, and there is no second try.
        </ConfirmButton>
      }
      onlyTry
      result={result}
    />
  );
}

/** The answer that ended the run has usually placed it. The server is asked if not, or once that is old news. */
function Settled(props: RankedPlayProps & Partial<Placed> & { run: Run; played: Replay }) {
  const placedAtMs = useRef(props.placing ? Date.now() : -Infinity), kept = useRef<Home | undefined>(undefined);
  const [home, refresh] = useLoad(async () => {
    const latest = Date.now() - placedAtMs.current > FRESH_MS && await loadHome(props.run.game);
    if (latest && latest.ok && latest.value.today.run?.id === props.run.id) {
      [kept.current, placedAtMs.current] = [latest.value, Date.now()];
    }
    return kept.current;
  }, []);
  useReturnToPage(refresh);
  // An outage has reopened the run.
  useLayoutEffect(() => void (home?.today.run?.ending === null && props.onLeave()), [home]);
  const news = home && { run: home.today.run!, placing: home.placing, leagues: home.leagues };
  return (
    <>
      <DailyResult {...props} {...news} />
      <Footer {...props} home={home ?? props.home} />
    </>
  );
}

function Footer({ view, ticket, home, onLeave }: RankedPlayProps) {
  const day = useFrameValue(today);
  const isCounted = home?.week.some(({ day, run }) => day === ticket.day && run);
  const streak = home ? home.streak + (isCounted ? 0 : 1) : 0;
  return (
    <footer class="row apart">
      {streak > 0 && <Streak days={streak} />}
      {day === ticket.day && <NextDay day={day} brief />}
      {day > ticket.day && <button type="button" class="ranked" onClick={() => onLeave()}>On to Daily {day}</button>}
      <a class="button quiet" href={linkTo.home(view.game.id)}>Home</a>
    </footer>
  );
}

function PauseLeft({ sync }: { sync: RunSync }) {
  const left = useFrameValue(() => formatClock(sync.pauseLeftMs));
  return (
    <>
      <p class="soft" aria-live="off">
        <b role="timer">{left}</b> of pause time left
      </p>
      {sync.serverSilent && <ServerSilent />}
    </>
  );
}
