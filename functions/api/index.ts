// The edge function. It needs only the variables that Supabase provides; docs/api.md lists the two optional ones.
import { createApp } from "./app.ts";
import { parsePolicy } from "./policy.ts";
import { connectPostgres } from "./store/postgres.ts";
import { tlsSocketFor } from "./store/tls-socket.ts";

function required(name: string): string {
  const value = Deno.env.get(name);
  if (!value) throw new Error(`The variable ${name} is not set.`);
  return value;
}

const secretKeys: Record<string, string> = JSON.parse(Deno.env.get("SUPABASE_SECRET_KEYS") || "{}");

async function deleteUser(id: string): Promise<void> {
  const key: string = secretKeys.default ?? required("SUPABASE_SERVICE_ROLE_KEY");
  const response = await fetch(`${required("SUPABASE_URL")}/auth/v1/admin/users/${id}`, {
    method: "DELETE",
    headers: { apikey: key, authorization: `Bearer ${key}` },
    signal: AbortSignal.timeout(10_000),
  });
  await response.body?.cancel();
  if (!response.ok && response.status !== 404) throw new Error(`Auth answered ${response.status}.`);
}

const policy = parsePolicy(Deno.env.get("GHOSTLAP_RANKED_PLAYERS"));
if (!policy.ok) throw new Error(policy.error.message);
const jwks = Deno.env.get("SUPABASE_JWKS");
const databaseUrl = Deno.env.get("GHOSTLAP_DB_URL") || required("SUPABASE_DB_URL");

const app = createApp({
  store: connectPostgres(databaseUrl, { socket: tlsSocketFor(databaseUrl) }),
  clock: Date.now,
  keys: jwks ? JSON.parse(jwks) : new URL(`${required("SUPABASE_URL")}/auth/v1/.well-known/jwks.json`),
  policy: policy.value,
  deleteUser,
  secretKeys: [...Object.values(secretKeys), Deno.env.get("SUPABASE_SERVICE_ROLE_KEY") ?? ""].filter(Boolean),
  log: (line) => console.log(JSON.stringify(line)),
});

export default {
  // Cloudflare, in front of Supabase, sets this header. A caller can forge x-forwarded-for.
  fetch: (request: Request) => app.fetch(request, { address: request.headers.get("cf-connecting-ip") ?? undefined }),
};
