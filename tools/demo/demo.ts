import { fetchTransport } from "../../shared/api/fetch-transport.ts";
import { createLeagueClient } from "../../shared/api/league-client.ts";
import { hashText } from "../../shared/engine/hash.ts";
import { calendarIn, UTC } from "../../shared/ranked/time-zone.ts";
import type { LocalServerOptions } from "../../supabase/local/server.ts";
import { connect, type DemoKeys, populate } from "./populate.ts";

/** What makes a local server the demo. Its clock is set back while the bots play, and is `clock` from then on. */
export function demoOptions(
  clock: () => number,
  timeZone = UTC,
): LocalServerOptions & { keys: Promise<DemoKeys> } {
  const keys = Promise.withResolvers<DemoKeys>();
  let botTimeMs: number | undefined;
  return {
    timeZone,
    inMemory: true,
    drawSeed: ({ game, day }) => hashText(`demo ${game} ${day}`),
    keys: keys.promise,
    clock: () => botTimeMs ?? clock(),
    async prepare(project) {
      keys.resolve(await populate(project, calendarIn(timeZone, clock()), clock(), (timeMs) => botTimeMs = timeMs));
      botTimeMs = undefined;
    },
    // So whoever plays a Daily has a league, whichever link they came by, unless it is full or has a new invite.
    async beforeAnswer(request, response, project) {
      if (!response.ok || !request.url.endsWith("/auth/v1/signup")) return;
      const { access_token } = await response.clone().json();
      const transport = fetchTransport({ ...connect(project, 253), token: () => access_token });
      await createLeagueClient(transport).join((await keys.promise).league.invite);
    },
  };
}
