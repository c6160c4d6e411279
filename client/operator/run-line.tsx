import { concernsOf } from "../../shared/api/concerns.ts";
import type { RunRow } from "../../shared/api/operator-responses.ts";
import { PlayerName } from "../ui/player-name.tsx";
import { catalogue, findView, shownScore } from "../view/site-games.ts";
import { currentAddress, hrefTo } from "./address.ts";

export function courseOf({ game, day }: Pick<RunRow, "game" | "day">): string {
  return `${findView(game)?.game.title ?? game}, day ${day}`;
}

export function Chips({ run }: { run: RunRow }) {
  const { status, rank } = run;
  return (
    <span class="chips">
      <span class={`chip ${status}`}>{status}{rank !== null && ` #${rank.toLocaleString()}`}</span>
      {concernsOf(run, catalogue.scoringOf(run)).map((concern) => (
        <span key={concern} class={`chip ${concern.includes("lead") ? "leading" : ""}`}>{concern}</span>
      ))}
    </span>
  );
}

/** One run in a list. In a player's history the name goes without saying, so the course takes its place. */
export function RunLine({ run, dated, nameless }: { run: RunRow; dated?: boolean; nameless?: boolean }) {
  return (
    <li>
      <a class="run-line" href={hrefTo({ open: run.id })} aria-current={run.id === currentAddress().open}>
        {nameless ? <b>{courseOf(run)}</b> : <PlayerName {...run} />}
        <b class="display">{shownScore(run)}</b>
        <Chips run={run} />
        {dated && <span class="soft">{courseOf(run)}</span>}
      </a>
    </li>
  );
}
