import type { ApiResult } from "../../shared/api/client.ts";
import type { Home } from "../../shared/api/responses.ts";
import { signedOutElsewhere } from "../device/session.ts";
import { lazy } from "../ui/lazy.tsx";
import { views } from "../view/site-games.ts";
import { earlierRuns, latestRun } from "../backend/kept-runs.ts";
import { lateRuns } from "./late-runs.ts";

const UnfinishedRun = lazy(() => import("./unfinished-run.tsx"));
const SignedOutNotice = lazy(() => import("../account/signed-out-notice.tsx"), { usuallyEmpty: true });
const LateResult = lazy(() => import("./late-result.tsx"), { usuallyEmpty: true });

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
      {signedOutElsewhere.get() && <SignedOutNotice />}
      {kept.filter(({ ticket }) => ticket.attempt !== except).map((run) => (
        <UnfinishedRun key={run.ticket.attempt} {...run} home={home} onSent={onSent} />
      ))}
      {sent.map((run) => <LateResult key={run.runId} {...run} />)}
    </>
  );
}
