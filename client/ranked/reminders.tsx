import type { ApiResult } from "../../shared/api/client.ts";
import type { Home } from "../../shared/api/responses.ts";
import { SignedOutNotice } from "../account/signed-out-notice.tsx";
import { earlierRuns, latestRun } from "../backend/kept-runs.ts";
import { views } from "../view/site-games.ts";
import { LateResult, lateRuns } from "./late-result.tsx";
import { UnfinishedRun } from "./unfinished-run.tsx";

interface RemindersProps {
  /** Undefined while it loads. */
  home?: ApiResult<Home>;
  /** The attempt of a run that the screen itself speaks of. */
  except?: string;
  onSent(): void;
}

/** What waits for the player, in any game: a lost sign-in, runs to finish or send, and what became of late ones. */
export function Reminders({ home, except, onSent }: RemindersProps) {
  const kept = views.flatMap((view) => {
    const { id } = view.game, latest = latestRun(id);
    const earlier = earlierRuns(id).map((run) => ({ ...run, view, isEarlier: true }));
    return latest ? [...earlier, { ...latest, view, isEarlier: false }] : earlier;
  });
  const sent = lateRuns().filter(({ runId }) => !kept.some(({ ticket }) => ticket.runId === runId));
  return (
    <>
      <SignedOutNotice />
      {kept.filter(({ ticket }) => ticket.attempt !== except).map((run) => (
        <UnfinishedRun key={run.ticket.attempt} {...run} home={home} onSent={onSent} />
      ))}
      {sent.map((run) => <LateResult key={run.runId} {...run} />)}
    </>
  );
}
