import type { Run } from "../../shared/api/responses.ts";
import { linkTo } from "../links.ts";
import { ShareRanked } from "../share/share-button.tsx";
import { Icon } from "../ui/icon.tsx";
import type { DailyProps } from "./daily.tsx";
import { RunVerdict } from "./run-verdict.tsx";

/** An ended Daily, and what it has unlocked. */
export function DailyResult({ view, run, next }: DailyProps & { run: Run }) {
  const { game } = view;
  return (
    <>
      <RunVerdict game={game} run={run} />
      {next?.(run) ?? (
        <>
          <a class="button primary" href={linkTo.race(game.id, run.day)}>
            <Icon name="ghost" /> Race the leader
          </a>
          <ShareRanked view={view} run={run} />
        </>
      )}
      <div class="row even">
        <a class="button" href={linkTo.watch(game.id, run.day)}>Watch the leader</a>
        <a class="button" href={linkTo.board(game.id, run.day)}>Board</a>
      </div>
    </>
  );
}
