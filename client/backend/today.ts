import type { ApiResult } from "../../shared/api/client.ts";
import type { Home } from "../../shared/api/responses.ts";
import { dayAt } from "../../shared/ranked/calendar.ts";
import { adoptProfile } from "../device/profile.ts";
import { noteSeenCourse } from "../ranked/seen-course.ts";
import { api } from "./api.ts";

let serverAheadMs = 0;

/** The server's time once it has answered, as a device's clock may be wrong. */
export function nowMs(): number {
  return Date.now() + serverAheadMs;
}

export function today(): number {
  return Math.max(1, dayAt(nowMs()));
}

/** Today as the server sees it, which also sets this device's clock and profile right. */
export async function loadHome(gameId: string): Promise<ApiResult<Home>> {
  const home = await api.home(gameId);
  if (home.ok) {
    const { today, me } = home.value;
    serverAheadMs = Date.parse(today.now) - Date.now();
    if (me) adoptProfile(me);
    if (today.run) noteSeenCourse(today.run);
  }
  return home;
}
