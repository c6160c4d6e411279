// The one source of "today". Screens load days through here, which sets the clock, and follow it with these hooks.
import { useEffect, useMemo } from "preact/hooks";
import { type ApiResult, isTemporary } from "../../shared/api/client.ts";
import type { DayInfo, Home } from "../../shared/api/responses.ts";
import { calendarOf, isClosed, type Midnights } from "../../shared/ranked/calendar.ts";
import { adoptProfile } from "../device/profile.ts";
import { Stored } from "../device/storage.ts";
import { useFrameValue, useLoad, useReturnToPage } from "../ui/hooks.ts";
import { findView } from "../view/site-games.ts";
import type { GameView } from "../view/view.ts";
import { api } from "./api.ts";
import { builtMidnights } from "./config.ts";
import { noteReopened, noteSeenCourse, settleTicket } from "./kept-runs.ts";
import { forget, recall, startRemembering } from "./recent.ts";

const BEFORE_RUN_MS = 300_000;

let serverAheadMs = 0;
let hasAskedHome = false;
let isZoneRefused = false;
let midnights: Midnights | undefined;

/** The site's days, as its page was built with them until the server has answered. */
export const calendar = calendarOf(() => midnights ??= builtMidnights());

/** The server's time once it has answered, as a device's clock may be wrong. It is never ahead of the server's. */
export function nowMs(): number {
  return Date.now() + serverAheadMs;
}

export function today(): number {
  return Math.max(1, calendar.dayAt(nowMs()));
}

/** "closing" is from midnight until the day closes: it takes no new runs, and its ghosts are still gated. */
export type DayPhase = "open" | "closing" | "closed";

export function phaseOf(day: number): DayPhase {
  return day >= today() ? "open" : isClosed(day, calendar.at(nowMs())) ? "closed" : "closing";
}

function latestRules(gameId: string): Stored<{ day: number; rules: number }> {
  return new Stored(`rules.${gameId}`);
}

/** A day keeps the rules that it opened with. Until the server has said which, they are taken to be the newest. */
export function viewOfDay(gameId: string, day: number): GameView {
  const said = latestRules(gameId).get();
  return findView(gameId, said?.day === day ? said.rules : undefined)!;
}

export function adoptDay(gameId: string, info: DayInfo): void {
  serverAheadMs = Date.parse(info.now) - Date.now();
  midnights = info.midnights ?? [];
  if (info.day === today()) latestRules(gameId).set({ day: info.day, rules: info.rules });
  if (info.run) noteSeenCourse(info.run);
  if (info.run) noteReopened(info.run);
  settleTicket(gameId, info);
}

export async function loadDay(gameId: string, day: number): Promise<ApiResult<DayInfo>> {
  const info = await api.day(gameId, day);
  if (info.ok) adoptDay(gameId, info.value);
  return info;
}

/** For an answer that follows the player's own calendar. */
export async function askInMyZone<Value>(ask: (zone?: string) => Promise<ApiResult<Value>>): Promise<ApiResult<Value>> {
  const zone = isZoneRefused ? undefined : Intl.DateTimeFormat().resolvedOptions().timeZone;
  const answer = await ask(zone);
  if (answer.ok || !zone || answer.error.code !== "bad_time_zone") return answer;
  // A browser may name a zone that is newer than the server, or none that exists. It gets the site's dates.
  isZoneRefused = true;
  return ask();
}

/** Today as the server sees it. Until the player's run begins, little in it can change, so a briefing need not ask again. */
export async function loadHome(gameId: string): Promise<ApiResult<Home>> {
  hasAskedHome = true;
  const keep = startRemembering(), home = await askInMyZone((zone) => api.home(gameId, zone));
  if (home.ok) adoptHome(gameId, home.value, keep, home.value.today.run ? 0 : BEFORE_RUN_MS);
  return home;
}

/** Sets this device's day and profile right, and keeps home for the screens that open within `forMs`. */
export function adoptHome(gameId: string, home: Home, keep: ReturnType<typeof startRemembering>, forMs: number): void {
  adoptDay(gameId, home.today);
  // Yesterday's run can be finished until its day closes.
  if (home.yesterday?.run) noteReopened(home.yesterday.run);
  if (home.me) adoptProfile(home.me);
  keep(homeKey(gameId), home, forMs);
}

const homeKey = (gameId: string) => `home ${gameId} ${period()}`;

/** A rank moves, so a home that has one is used once. */
function recallHome(gameId: string): Home | undefined {
  const home = recall<Home>(homeKey(gameId));
  if (home?.today.run) forget(homeKey(gameId));
  return home;
}

/** Today, for a screen that loads nothing else and may have been opened directly. It does not wait for the server. */
export function useToday(gameId: string): number {
  useEffect(() => void (hasAskedHome || loadHome(gameId)), []);
  return useFrameValue(today);
}

/** Changes as each day turns and closes, and at the player's own midnight, which moves their week and can end a streak. */
function period(): string {
  return `${today()} ${calendar.at(nowMs()).lastClosedDay} ${new Date(nowMs()).getDate()}`;
}

/**
 * `useLoad` for an answer that goes out of date. While it is `live`, it is asked for again when a day turns or closes,
 * and when the player comes back to the page. If the server is out of reach then, an answer that still holds is kept.
 */
export function useCurrent<Value>(
  load: () => Promise<ApiResult<Value>>,
  keys: unknown[],
  live = true,
): [ApiResult<Value> | undefined, () => void] {
  const current = useFrameValue(period);
  const next = useMemo<{ fallback?: { answer: ApiResult<Value>; period: string } }>(() => ({}), keys);
  const [loaded, reload] = useLoad(async () => {
    const { fallback } = next;
    next.fallback = undefined;
    const answer = await load();
    const keep = !answer.ok && isTemporary(answer.error) && fallback?.period === period();
    return keep ? fallback : { answer, period: period() };
  }, keys);

  const isStale = live && loaded !== undefined && loaded.period !== current;
  useEffect(() => void (isStale && reload()), [isStale, loaded]);
  useReturnToPage(() => {
    if (!live) return;
    next.fallback = loaded;
    reload();
  });
  return [loaded?.answer, reload];
}

/** A game's home, which is undefined while it loads, and never yesterday's. */
export function useHome(gameId: string): [ApiResult<Home> | undefined, () => void] {
  // Only a screen's first load takes a recent answer.
  const recent = useMemo(() => [recallHome(gameId)], [gameId]);
  const [home, reload] = useCurrent(async () => {
    const value = recent.pop();
    return value ? { ok: true, value } : await loadHome(gameId);
  }, [gameId]);
  return [home?.ok && home.value.today.day < today() ? undefined : home, reload];
}
