import { useEffect } from "preact/hooks";
import { useStandalone } from "../backend/standalone.ts";
import { storedPlayerId } from "../backend/supabase.ts";
import { loadHome, today } from "../backend/today.ts";
import { myProfile } from "../device/profile.ts";
import { Stored } from "../device/storage.ts";
import { findView, views } from "../games/registry.ts";
import type { GameView } from "../games/view.ts";
import { linkTo } from "../links.ts";
import { reloadIfSuperseded } from "../offline/updates.ts";
import { unfinishedTicket } from "../ranked/saved-run.ts";
import { useFrameValue, useLoad, useWindowEvent } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { PlayerName } from "../ui/player-name.tsx";
import { DailyCard } from "./daily-card.tsx";
import { History, PastCourses } from "./history.tsx";
import { Showreel } from "./showreel.tsx";

const UnfinishedRun = lazy(() => import("../ranked/unfinished-run.tsx"));

const lastGame = new Stored<string>("game");

export function HomePage({ view = findView(lastGame.get()) ?? views[0] }: { view?: GameView }) {
  const { id } = view.game;
  useEffect(() => lastGame.set(id), [id]);
  useEffect(reloadIfSuperseded, []);
  const day = useFrameValue(today);
  const [home, reload] = useLoad(() => loadHome(id), [id, day]);
  useWindowEvent("online", reload);
  const standalone = useStandalone();
  // Drawn before that is known, a control could move from under a finger.
  if (standalone === undefined) return null;

  return (
    <main class="home">
      <div class="hero">
        <Showreel view={view} />
      </div>
      <header class="bar">
        <h1>
          <Icon name="ghost" /> Ghostlap
        </h1>
        <a class="button me" href={linkTo.account()}>
          <PlayerName {...myProfile()} />
        </a>
      </header>
      <div class="menu stack">
        <nav class="tabs" aria-label="Games">
          {views.map((other) => (
            <a key={other.title} class="button" href={linkTo.home(other.game.id)} aria-current={other === view}>
              {other.title}
            </a>
          ))}
        </nav>
        {views.map((each) => {
          const ticket = unfinishedTicket(each.game.id, storedPlayerId());
          const over = home?.ok && home.value.today.run?.ending && home.value.today.run.id;
          return ticket && (
            <UnfinishedRun key={each.title} view={each} ticket={ticket} over={over === ticket.runId} onSent={reload} />
          );
        })}
        <DailyCard view={view} day={day} home={home} standalone={standalone} onRetry={reload} />
        <nav class="row even modes" aria-label="Unranked play">
          {!standalone && (
            <a class="button" href={linkTo.warmUp(id)}>
              <Icon name="flame" />Warm-up
            </a>
          )}
          <a class="button" href={linkTo.free(id)}>
            <Icon name="dice" />Free
          </a>
          {!standalone && (
            <a class="button" href={linkTo.party()}>
              <Icon name="people" />Party
            </a>
          )}
        </nav>
        {home?.ok && <History game={id} home={home.value} />}
        {standalone && <PastCourses game={view.game} today={day} />}
        <a class="button quiet" href={linkTo.challenge()}>Paste a link</a>
      </div>
    </main>
  );
}
