// What review has on a player, as that player may see it: never an operator's id or note, nor who reported them.
import type { LogEntry } from "../../../shared/api/operator-responses.ts";
import type { Review, ShownRuling } from "../../../shared/api/review-client.ts";
import { type Action, actionFor } from "../../../shared/ranked/rulings.ts";
import { ApiError } from "../errors.ts";
import { readLog } from "../store/log.ts";
import { readOperators, removeOperator } from "../store/operators.ts";
import { generatedProfile, readPlayer } from "../store/players.ts";
import { erasePleaTexts, pleasAbout, pleasFrom } from "../store/pleas.ts";
import type { StoredRun } from "../store/runs.ts";
import { formerNameOf, setFormerName } from "../store/sanctions.ts";
import type { Queries, Store } from "../store/store.ts";
import { endingOf } from "../views.ts";

function showRuling({ action, reason, at }: LogEntry): ShownRuling {
  return { action: action as Action, reason, at };
}

export async function readReview(store: Queries, run: StoredRun, nowMs: number): Promise<Review> {
  const { id, playerId } = run;
  const [log, pleas, player, formerName] = await Promise.all([
    readLog(store, { playerId }),
    pleasAbout(store, id),
    readPlayer(store, playerId),
    formerNameOf(store, playerId),
  ]);
  // An undo brings an earlier ruling back, and that one's reason is the one to show.
  const latest = (action: Action, entries: LogEntry[]) =>
    entries.find((entry) => entry.action === action && !entry.undoes) ??
      entries.find((entry) => entry.action === action);
  const ofRun = log.filter(({ runId }) => runId === id);
  const inForce = [
    run.ruling && latest(actionFor(run.ruling), ofRun),
    run.tailAccepted && latest("accept_tail", ofRun),
    run.banned && latest("ban", log),
    formerName !== null && player.name === generatedProfile(playerId).name && latest("reset_name", log),
  ].flatMap((entry) => entry || []);

  const appeal = pleas.find(({ kind }) => kind === "appeal");
  const answer = log.find((entry) => entry.id === appeal?.answeredBy);
  return {
    rulings: inForce.sort((a, b) => a.id - b.id).map(showRuling),
    appeal: appeal ? { text: appeal.text, at: appeal.at, answer: answer ? showRuling(answer) : null } : null,
    mayAppeal: !appeal && endingOf(run, nowMs) !== null && (run.standing !== "certified" || run.cut !== null),
  };
}

/** For a download of the player's data. */
export async function reviewRecordsOf(store: Queries, playerId: string) {
  const log = (await readLog(store, { playerId })).reverse();
  const pleas = await pleasFrom(store, playerId);
  return {
    rulings: log.map((entry) => ({ runId: entry.runId, ...showRuling(entry) })),
    appealsAndReports: pleas.map(({ runId, kind, text, at, open }) => ({ runId, kind, text, at, open })),
    formerName: await formerNameOf(store, playerId),
    operator: (await readOperators(store, playerId))[0] ?? null,
  };
}

/** For a deleted account. The log stays, and holds only its id. */
export async function eraseReviewRecords(store: Store, playerId: string, nowMs: number): Promise<void> {
  await removeOperator(store, playerId, "themselves", nowMs);
  await setFormerName(store, playerId, null);
  await erasePleaTexts(store, playerId);
}

export async function refuseResetName(store: Queries, playerId: string, name: string | undefined): Promise<void> {
  if (name === undefined || name.toLowerCase() !== (await formerNameOf(store, playerId))?.toLowerCase()) return;
  throw new ApiError(422, "bad_name", "An operator has reset that name. Choose another.");
}
