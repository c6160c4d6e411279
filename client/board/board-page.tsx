import type { Board, BoardRow } from "../../shared/api/responses.ts";
import { isClosed } from "../../shared/ranked/calendar.ts";
import { api, explain } from "../backend/api.ts";
import { nowMs, today } from "../backend/today.ts";
import type { GameView } from "../games/view.ts";
import { linkTo } from "../links.ts";
import { RunVerdict } from "../ranked/run-verdict.tsx";
import { counted } from "../ui/format.ts";
import { useLoad } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { PlayerName } from "../ui/player-name.tsx";
import { Empty, Failure, Loading } from "../ui/states.tsx";
import { Report } from "./report.tsx";

export default function BoardPage({ view: { game, title }, day }: { view: GameView; day: number }) {
  // They are shown together, as the player's own run would otherwise push the rows from under a finger.
  const [loaded, reload] = useLoad(() => Promise.all([api.board(game.id, day), api.day(game.id, day)]), [game, day]);
  const [board, info] = loaded ?? [];
  const run = info?.ok && info.value.run?.status !== "playing" ? info.value.run : null;
  const closed = isClosed(day, nowMs());
  return (
    <Page title={`${title} board`} back={linkTo.home(game.id)}>
      <nav class="row apart days" aria-label="Days">
        <DayLink game={game.id} day={day - 1} label="Earlier" />
        <h2>{day === today() ? "Today" : `Daily ${day}`}</h2>
        <DayLink game={game.id} day={day + 1} label="Later" />
      </nav>
      {run && (
        <section class="card" aria-label="Your run">
          <RunVerdict game={game} run={run} withRulings />
          {board?.ok && <Percentile board={board.value} />}
        </section>
      )}
      {!board && <Loading>Fetching the board…</Loading>}
      {board?.ok === false && <Failure onRetry={reload}>{explain(board.error)}</Failure>}
      {board?.ok && <Rows game={game.id} board={board.value} open={closed || run !== null} />}
      {closed
        ? <a class="button" href={linkTo.pastDay(game.id, day)}>Play this course, unranked</a>
        : info && !run && day === today() && <a class="button ranked" href={linkTo.daily(game.id)}>Play the Daily</a>}
    </Page>
  );
}

function DayLink({ game, day, label }: { game: string; day: number; label: string }) {
  return day >= 1 && day <= today() ? <a class="button quiet" href={linkTo.board(game, day)}>{label}</a> : <span />;
}

function Percentile({ board: { beaten, players } }: { board: Board }) {
  if (beaten === null || players < 2) return null;
  const percent = Math.floor(100 * beaten / (players - 1));
  return (
    <p class="soft centred">
      Ahead of <b>{percent}%</b> of the other players
    </p>
  );
}

function Rows({ game, board, open }: { game: string; board: Board; open: boolean }) {
  if (board.players === 0) return <Empty>No scores yet.</Empty>;
  const below = board.neighbours.filter((row) => !board.top.some(({ runId }) => runId === row.runId));
  const list = (rows: BoardRow[]) => (
    <ol class="board">
      {rows.map((row) => (
        <li key={row.runId} aria-current={row.runId === board.me?.runId}>
          <a href={linkTo.race(game, row.runId)}>
            <span class={`rank ${row.rank === 1 ? "first" : ""}`}>{row.rank.toLocaleString()}</span>
            <PlayerName {...row} />
            {row.runId === board.me?.runId && <span class="eyebrow">You</span>}
            <b class="display">{row.score}</b>
            {!open && <Icon name="lock" />}
          </a>
          {open && (
            <a class="button round quiet" href={linkTo.watch(game, row.runId)} aria-label={`Watch ${row.name}`}>
              <Icon name="eye" />
            </a>
          )}
        </li>
      ))}
    </ol>
  );
  return (
    <section class="stack" aria-label="Standings">
      <p class="soft centred">
        {counted(board.players, "player")} · {open ? "pick a row to race its ghost" : "your run unlocks their ghosts"}
      </p>
      {list(board.top)}
      {below.length > 0 && list(below)}
      <Report runs={[...board.top, ...below].filter(({ runId }) => runId !== board.me?.runId)} />
    </section>
  );
}
