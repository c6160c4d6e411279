import { type ApiProblem, createApiClient, type Transport } from "../../shared/api/client.ts";
import { fetchTransport } from "../../shared/api/fetch-transport.ts";
import { loadConfig } from "./config.ts";
import { accessToken, renewSession } from "./supabase.ts";

/** A request that hangs is worth less than another try. */
export const TIMEOUT_MS = 10_000;
/** Browsers finish a small request even if its page closes, which is how a closed tab sends its last chunk. */
const MAX_KEEPALIVE_LENGTH = 16_000;

const NO_BACKEND = { code: "no_backend", message: "This site has no server, so it has no ranked play." };

export const transport: Transport = async (request) => {
  const config = await loadConfig();
  if (!config) return Response.json({ error: NO_BACKEND }, { status: 404 });
  const send = fetchTransport({
    ...config,
    token: accessToken,
    fetch: (url, init) =>
      fetch(url, {
        ...init,
        signal: AbortSignal.timeout(TIMEOUT_MS),
        keepalive: typeof init.body === "string" && init.body.length < MAX_KEEPALIVE_LENGTH,
      }),
  });
  const response = await send(request);
  if (response.status !== 401 || !await accessToken()) return response;
  await renewSession();
  return send(request);
};

export const api = createApiClient(transport);

/** What to tell a player about a failed call. */
export function explain(problem: ApiProblem): string {
  return problem.code === "unreachable" && !navigator.onLine ? "You are offline." : problem.message;
}
