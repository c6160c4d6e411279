import type { Run } from "../../shared/api/responses.ts";
import type { Game } from "../../shared/engine/game.ts";
import { formatClock, formatTicks } from "../ui/format.ts";
import { Icon } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Failure } from "../ui/states.tsx";
import { Tally } from "../ui/tally.tsx";

const RunReview = lazy(() => import("../board/review.tsx"), { usuallyEmpty: true });

const ENDINGS: Partial<Record<NonNullable<Run["ending"]>, string>> = {
  pause: "Your pause time ran out, so the run ended where it stood.",
  gave_up: "You gave this run up.",
  closed: "The day closed, so the run counts as far as the server had it.",
};

interface RunVerdictProps {
  game: Game;
  run: Run;
  /** Asks for rulings even on a run that counts in full. That costs a request, and a fresh run has none. */
  withRulings?: boolean;
}

/** What the server made of the player's own ended run, and why. */
export function RunVerdict({ game, run, withRulings }: RunVerdictProps) {
  const ending = run.ending && ENDINGS[run.ending];
  const clock = (ticks: number) => formatTicks(game, ticks);
  const rank = run.rank ? `#${run.rank.toLocaleString()}` : undefined;
  return (
    <>
      <Tally game={game} score={run.score} ticks={run.countedTicks} more={{ Rank: rank }} />
      {run.status === "certified" && (
        <p class="badge centred" role="status">
          <Icon name="check" /> Certified by the server
        </p>
      )}
      {run.status === "held" && (
        <Failure>This run awaits review, and does not rank until an operator has seen it.</Failure>
      )}
      {run.status === "void" && <Failure>This run is void, and does not rank.</Failure>}
      {ending && <p class="soft centred">{ending}</p>}
      {run.cut && (
        <Failure>
          The first {clock(run.countedTicks)} of your {clock(run.ticks)} counted: {run.score} of {run.cut.fullScore}
          {" "}
          points. The rest reached the server {formatClock(run.cut.lateMs)}{" "}
          late, too late to show that it was played at full speed. It is kept, and an operator can accept it.
        </Failure>
      )}
      {(withRulings || run.status !== "certified" || run.cut) && <RunReview runId={run.id} />}
    </>
  );
}
