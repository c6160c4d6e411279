import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import type { AppEnv } from "../../../functions/api/http/context.ts";
import type { Store } from "../../../functions/api/store/store.ts";
import { Uuid } from "../../../shared/api/requests.ts";
import { Codes, type EmailCode } from "./codes.ts";
import type { Keys } from "./keys.ts";
import { createLimits } from "./limits.ts";
import { refusal } from "./refusal.ts";
import * as Asked from "./requests.ts";
import { bodyOf, checked } from "./requests.ts";
import { type Session, Sessions } from "./sessions.ts";
import { AUTH_SETTINGS } from "./settings.ts";
import { claimsOf, describeUser, Users } from "./users.ts";

const MAX_BODY_BYTES = 16_384;
/** As on Supabase. */
const TOKEN_SECONDS = 3600;

export interface AuthOptions {
  store: Store;
  keys: Keys;
  publishableKey: string;
  onEmailCode(code: EmailCode): void;
}

/**
 * The part of Supabase Auth that Ghostlap calls: guests, refresh, email codes, links, sign-out, deletion. It also has
 * passwords, which a project cannot switch off. Call it as `fetch(request, { address })`, with the caller's IP address.
 */
export function createAuthRoutes({ store, keys, publishableKey, onEmailCode }: AuthOptions) {
  const limits = createLimits(AUTH_SETTINGS, Date.now);
  const users = new Users(store);
  const sessions = new Sessions(store);
  const codes = new Codes(store, limits.mails);

  async function grant(c: Context, { id, user, method, refreshToken }: Session) {
    const iat = Math.floor(Date.now() / 1000);
    const exp = iat + TOKEN_SECONDS;
    const iss = new URL("/auth/v1", c.req.url).href;
    const ofSession = { session_id: id, aal: "aal1", amr: [{ method, timestamp: iat }] };
    return c.json({
      access_token: await keys.sign({ ...claimsOf(user), ...ofSession, iss, sub: user.id, iat, exp }),
      token_type: "bearer",
      expires_in: TOKEN_SECONDS,
      expires_at: exp,
      refresh_token: refreshToken,
      user: describeUser(user),
    });
  }

  async function callerOf(c: Context) {
    const claims = await keys.verify(c.req.header("authorization")?.replace(/^Bearer /i, "") ?? "");
    if (!claims) throw refusal(403, "bad_jwt", "The access token is missing, expired or not from this server.");
    const sessionId = String(claims.session_id);
    const user = await sessions.userOf(sessionId);
    if (!user) throw refusal(403, "session_not_found", "This session has ended.");
    return { user, sessionId, method: (claims.amr as Pick<Session, "method">[] | undefined)?.[0].method };
  }

  return new Hono<AppEnv>().basePath("/auth/v1")
    .use(cors())
    .get("/.well-known/jwks.json", (c) => c.json(keys.jwks))
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }), (c, next) => {
      if ([publishableKey, keys.secretKey].includes(c.req.header("apikey") ?? "")) return next();
      throw refusal(401, "no_authorization", "The apikey header must hold the publishable key from /config.json.");
    })
    .get(
      "/settings",
      (c) =>
        c.json({ external: { anonymous_users: true, email: true }, disable_signup: false, mailer_autoconfirm: false }),
    )
    .post("/signup", async (c) => {
      const body = await bodyOf(c, Asked.SignUp);
      if (!("email" in body)) {
        limits.guests(c);
        return grant(c, await sessions.open(await users.createGuest(), "anonymous"));
      }
      limits.signUps(c);
      const { email, password } = checked(Asked.WithPassword, body);
      onEmailCode(await codes.issue(email, "sign_in"));
      return c.json(describeUser(await users.register(email, password)));
    })
    .post("/token", async (c) => {
      limits.tokens(c);
      if (c.req.query("grant_type") !== "password") {
        return grant(c, await sessions.refresh((await bodyOf(c, Asked.Refresh)).refresh_token));
      }
      const { email, password } = await bodyOf(c, Asked.WithPassword),
        user = await users.findByPassword(email, password);
      if (!user) throw refusal(400, "invalid_credentials", "Invalid login credentials");
      if (user.confirmed_ms === null) throw refusal(400, "email_not_confirmed", "Email not confirmed");
      return grant(c, await sessions.open(user, "password"));
    })
    .get("/user", async (c) => c.json(describeUser((await callerOf(c)).user)))
    .put("/user", async (c) => {
      const { user, method } = await callerOf(c);
      limits.userChanges(c);
      const { email } = await bodyOf(c, Asked.WithEmail);
      // Supabase would ask the old address too, which someone who has only a password cannot read.
      if (method === "password") throw refusal(401, "reauthentication_needed", "Sign in with a code first.");
      if (email === user.email) return c.json(describeUser(user));
      if (await users.find(email)) throw refusal(422, "email_exists", "Another account has this email.");
      onEmailCode(await codes.issue(email, "email_change", user.id));
      return c.json({ ...describeUser(user), new_email: email });
    })
    .post("/otp", async (c) => {
      limits.codeRequests(c);
      const { email, create_user } = await bodyOf(c, Asked.AskForCode);
      if (!create_user && !await users.find(email)) throw refusal(422, "otp_disabled", "No account has this email.");
      onEmailCode(await codes.issue(email, "sign_in"));
      return c.json({});
    })
    .post("/verify", async (c) => {
      limits.verifications(c);
      const body = await bodyOf(c, Asked.Verify);
      if ("token_hash" in body) {
        return grant(c, await sessions.open(await users.findOrCreate(await codes.redeemLink(body.token_hash)), "otp"));
      }
      const { email, token, type } = body;
      const userId = await codes.redeem({ email, code: token, purpose: type === "email_change" ? type : "sign_in" });
      const user = userId ? await users.setEmail(userId, email) : await users.findOrCreate(email);
      // Supabase does not check again that the address is free, and so fails on its unique index.
      if (!user) throw refusal(500, "unexpected_failure", "Error confirm email");
      return grant(c, await sessions.open(user, "otp"));
    })
    .post("/logout", async (c) => {
      const scope = checked(Asked.SignOutScope, c.req.query("scope"));
      await sessions.close((await callerOf(c)).sessionId, scope);
      return c.body(null, 204);
    })
    .use("/admin/*", (c, next) => {
      if (c.req.header("apikey") === keys.secretKey) return next();
      throw refusal(403, "not_admin", "This needs the secret key.");
    })
    .post("/admin/generate_link", async (c) => {
      const { email } = await bodyOf(c, Asked.WithEmail);
      const user = describeUser(await users.findOrCreate(email));
      return c.json({ ...user, hashed_token: await codes.issueLink(email), verification_type: "magiclink" });
    })
    .get("/admin/users/:id", async (c) => {
      const user = await users.findById(checked(Uuid, c.req.param("id")));
      if (!user) throw noSuchUser();
      return c.json(describeUser(user));
    })
    .delete("/admin/users/:id", async (c) => {
      if (await users.delete(checked(Uuid, c.req.param("id")))) return c.json({});
      throw noSuchUser();
    })
    .all("*", (c) => {
      throw refusal(404, "not_found", `The local server's Auth has no ${c.req.method} ${c.req.path}.`);
    })
    .onError((error) => {
      // supabase-js keeps its session and tries again after a 503, so an outage signs nobody out.
      const known = error instanceof HTTPException;
      return (known ? error : refusal(503, "unexpected_failure", "Auth could not use its database.")).getResponse();
    });
}

function tooLarge(): never {
  throw refusal(413, "validation_failed", `The body is over ${MAX_BODY_BYTES} bytes.`);
}

function noSuchUser(): HTTPException {
  return refusal(404, "user_not_found", "There is no such user.");
}
