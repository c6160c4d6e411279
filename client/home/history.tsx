import { useState } from "preact/hooks";
import type { Home } from "../../shared/api/responses.ts";
import type { Game } from "../../shared/engine/game.ts";
import { dayStartMs, warmUpSeed } from "../../shared/ranked/calendar.ts";
import { bestOn } from "../device/bests.ts";
import { linkTo } from "../links.ts";
import { Icon } from "../ui/icon.tsx";
import { PlayerName } from "../ui/player-name.tsx";

/** The last seven days, and how yesterday ended. */
export function History({ game, home: { week, yesterday } }: { game: string; home: Home }) {
  const days = week.map(({ day, run }) => ({ day, score: run?.score, href: linkTo.board(game, day) }));
  return (
    <section class="card">
      <h2>Your week</h2>
      <Week days={days} />
      {yesterday?.winner && (
        <a class="button yesterday" href={linkTo.board(game, yesterday.day)}>
          <Icon name="crown" />
          <span class="stack">
            <span class="soft">
              {yesterday.closed ? "Yesterday's winner" : "Yesterday's leader"}
              {yesterday.run?.rank &&
                ` · you were #${yesterday.run.rank.toLocaleString()} of ${yesterday.players.toLocaleString()}`}
            </span>
            <PlayerName {...yesterday.winner} />
          </span>
          <b class="display">{yesterday.winner.score}</b>
        </a>
      )}
    </section>
  );
}

/** Seven days at a time on a site with no backend, with this device's bests. */
export function PastCourses({ game: { id, rules }, today }: { game: Game; today: number }) {
  const [weeksBack, setWeeksBack] = useState(0);
  const last = today - 7 * weeksBack, first = Math.max(1, last - 6);
  const days = Array.from({ length: last - first + 1 }, (_, index) => first + index).map((day) => (
    { day, score: bestOn({ game: id, rules, seed: warmUpSeed(id, day) })?.score, href: linkTo.pastDay(id, day) }
  ));
  const turn = (label: string, weeks: number, possible: boolean) => (
    <button
      type="button"
      class="quiet"
      disabled={!possible}
      onClick={() => setWeeksBack(weeksBack + weeks)}
    >
      {label}
    </button>
  );
  return (
    <section class="card">
      <h2>{weeksBack === 0 ? "Your week" : `Days ${first} to ${last}`}</h2>
      <Week days={days} />
      <div class="row apart">{turn("Earlier", 1, first > 1)}{turn("Later", -1, weeksBack > 0)}</div>
    </section>
  );
}

function Week({ days }: { days: { day: number; score?: number; href: string }[] }) {
  return (
    <ol class="week">
      {days.map(({ day, score, href }) => (
        <li key={day}>
          <a href={href} class={score === undefined ? "" : "played"}>
            <span class="soft">
              {new Date(dayStartMs(day)).toLocaleDateString([], { weekday: "short", timeZone: "UTC" })}
            </span>
            <b>{score ?? "–"}</b>
          </a>
        </li>
      ))}
    </ol>
  );
}
