// Leagues. Every call is safe to repeat, and takes an invite or a key as a bare code or as a pasted link.
import { ok } from "../engine/result.ts";
import type * as Answer from "../leagues/answers.ts";
import { type Packed, unpack } from "../leagues/packing.ts";
import { type ApiRequest, type ApiResult, callsUnder, type Day, type Transport } from "./client.ts";
import type { RaceSetting } from "./field.ts";
import { API_PATH } from "./fetch-transport.ts";
import type { Reported } from "./review-client.ts";

type OneLeague = { league: Answer.League };
/** The league as the owner last saw it. With its invite, a repeat does not replace the new one too. */
type Seen = Pick<Answer.League, "id" | "invite">;

export function createLeagueClient(transport: Transport) {
  const { call, get } = callsUnder(transport, "/leagues");
  const post = <Value = OneLeague>(path: string, body?: object) => call<Value>("POST", path, body);
  const at = (id: string) => `/${encodeURIComponent(id)}`;
  const gameAt = (id: string, game: string) => `${at(id)}/games${at(game)}`;
  async function packed<Value>(method: ApiRequest["method"], path: string, body?: object): Promise<ApiResult<Value>> {
    const answer = await call<Packed>(method, `${path}${path.includes("?") ? "&" : "?"}packed=1`, body);
    return answer.ok ? ok(unpack<Value>(answer.value)) : answer;
  }
  return {
    list: () => get<{ leagues: Answer.League[] }>(""),
    league: (id: string) => get<OneLeague>(at(id)),
    /** `attempt` is a UUID, made once for the form and sent with every try. */
    make: (name: string, attempt?: string) => post("", { name, attempt }),
    /** It works signed out too. */
    preview: (invite: string) => post<Answer.InvitePreview>("/preview", { invite }),
    join: (invite: string) => post("/join", { invite }),
    leave: (id: string) => post<{ left: true }>(`${at(id)}/leave`),
    report: (id: string, text?: string) => post<Reported>(`${at(id)}/reports`, { text }),
    reportInvite: (invite: string, text?: string) => post<Reported>("/reports", { invite, text }),

    /** All of a league's page. Keep it fresh with `poll`, and fetch it again when `today.day` changes. */
    page: (id: string, game: string) => packed<Answer.LeaguePage>("GET", gameAt(id, game)),
    poll: (id: string, game: string, known: string) =>
      packed<Answer.LeagueNow | Answer.Unchanged>("GET", `${gameAt(id, game)}/live?known=${encodeURIComponent(known)}`),
    day: (id: string, game: string, day: Day) => get<Answer.DayTable>(`${gameAt(id, game)}/days/${day}/board`),
    week: (id: string, game: string, day: Day) => get<Answer.WeekTable>(`${gameAt(id, game)}/weeks/${day}`),
    /** Through the gate. */
    race: (id: string, game: string, day: Day) =>
      get<Answer.Race & RaceSetting>(`${gameAt(id, game)}/days/${day}/ghosts`),

    // These are the owner's.
    rename: (id: string, name: string) => call<OneLeague>("PUT", at(id), { name }),
    replaceInvite: ({ id, invite }: Seen) => post(`${at(id)}/invite`, { replaces: invite }),
    /** It replaces the invite too. */
    remove: ({ id, invite }: Seen, playerId: string) => post(`${at(id)}/remove`, { playerId, replaces: invite }),
    /** `week` is any day of it. With `struck` false it undoes the strike. */
    strike: (id: string, playerId: string, week: number, struck: boolean) =>
      post(`${at(id)}/strikes`, { playerId, week, struck }),
    handOver: (id: string, playerId: string) => post(`${at(id)}/owner`, { playerId }),
    /** A repeat gets `unknown_league`, which then means that it is done. */
    delete: (id: string) => call<{ deleted: true }>("DELETE", at(id)),
    /** A label that a link has already gives that link. */
    makeLink: (id: string, label?: string) =>
      post<OneLeague & { link: Answer.ReadOnlyLink }>(`${at(id)}/links`, { label }),
    revokeLink: (id: string, key: string) => post(`${at(id)}/links/revoke`, { key }),

    /** It needs no sign-in. Keep it fresh with `pollWall`, and fetch it again when `previous` has other runs. */
    wall: (key: string, game: string) => packed<Answer.Wall>("POST", "/wall", { key, game }),
    pollWall: (key: string, game: string, known: string) =>
      packed<Answer.WallNow | Answer.Unchanged>("POST", "/wall/live", { key, game, known }),
  };
}

/** The address to give a feed reader. With no game, the feed has them all. */
export function feedUrl(supabaseUrl: string, key: string, game?: string): string {
  const query = game ? `?game=${encodeURIComponent(game)}` : "";
  return `${supabaseUrl.replace(/\/$/, "")}${API_PATH}/leagues/feeds/${key}${query}`;
}
