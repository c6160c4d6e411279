import { dayEndMs } from "../../shared/ranked/calendar.ts";
import { nowMs } from "../backend/today.ts";
import { formatWait } from "../ui/format.ts";
import { useFrameValue } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";

export function Streak({ days }: { days: number }) {
  return (
    <b class="streak">
      <Icon name="flame" /> {days}-day streak
    </b>
  );
}

export function NextDay({ day }: { day: number }) {
  const wait = useFrameValue(() => formatWait(dayEndMs(day) - nowMs()));
  const resetTime = new Date(dayEndMs(day)).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return (
    <p class="soft reset">
      Next in <b>{wait}</b>
      <br />at {resetTime} your time
    </p>
  );
}
