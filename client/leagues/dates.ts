import type { WeekTable } from "../../shared/leagues/answers.ts";
import { formatDay } from "../ui/format.ts";

export function weekdayOf(day: number, weekday: "narrow" | "long" = "long"): string {
  return formatDay(day, { weekday });
}

/** "Mon, Jan 4" */
export function dateOf(day: number): string {
  return formatDay(day, { weekday: "short", month: "short", day: "numeric" });
}

/** "Jan 4 – Jan 10" */
export function datesOf({ firstDay, lastDay }: Pick<WeekTable, "firstDay" | "lastDay">): string {
  return [firstDay, lastDay].map((day) => formatDay(day, { month: "short", day: "numeric" })).join(" – ");
}
