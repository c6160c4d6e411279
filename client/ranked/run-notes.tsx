// What several screens tell a player about their run.
import type { Run } from "../../shared/api/responses.ts";
import { calendar, nowMs, phaseOf } from "../backend/today.ts";
import { counted, formatTime, formatWait } from "../ui/format.ts";
import { useFrameValue } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Failure } from "../ui/states.tsx";
import { shownScore } from "../view/site-games.ts";

/** Whether declaring an outage could reopen the run. Fetching any ghost would end that chance, so only its player may. */
export function mayBeReopened({ ending, secondTry, day }: Run): boolean {
  return ending === "pause" && !secondTry && phaseOf(day) !== "closed";
}

export function RacingIsFinal() {
  return (
    <p class="soft centred">
      If the site was down, an operator can reopen your run, but racing or watching a ghost makes the result final.
    </p>
  );
}

export function SecondTry() {
  return <Failure>This run is a second try, and does not count: your other account started this Daily first.</Failure>;
}

/** How a run stands that has no ending yet. One that was left has a rank already. */
export function RunSoFar({ run }: { run?: Run | null }) {
  if (!run || run.ending) return null;
  if (run.secondTry) return <SecondTry />;
  if (!run.rank) return null;
  return (
    <p class="soft centred">
      {`Your unfinished run counts as it stands: ${shownScore(run)}, at #${run.rank.toLocaleString()}. ` +
        "It rises if more of it reaches the server."}
    </p>
  );
}

/** For someone who missed a day that has ended and is yet to close. */
export function ghostsOpenAt(day: number): string {
  return `That day takes no more runs. Its ghosts open to everyone at ${formatTime(calendar.dayCloseMs(day))}.`;
}

/** What is left for a newcomer to do. */
export function wayToRegular(daysToRegular: number): string {
  return daysToRegular > 0
    ? `Score on ${counted(daysToRegular, "more day")} to join them.`
    : "You join them with the next Daily.";
}

export function Streak({ days }: { days: number }) {
  return (
    <b class="streak">
      <Icon name="flame" /> {days}-day streak
    </b>
  );
}

export function NextDay({ day, brief }: { day: number; brief?: boolean }) {
  const wait = useFrameValue(() => formatWait(calendar.dayEndMs(day) - nowMs()));
  return (
    <p class="soft reset">
      Next in <b>{wait}</b>
      {!brief && (
        <>
          <br />at {formatTime(calendar.dayEndMs(day))} your time
        </>
      )}
    </p>
  );
}
