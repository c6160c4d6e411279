import type { AuthError, SupabaseClient } from "@supabase/supabase-js";
import { fail, ok, type Problem, type Result } from "../../shared/engine/result.ts";
import { currentToken } from "./session.ts";
import { storedPlayerId } from "../device/session.ts";
import { loadSupabase } from "./supabase.ts";
import { inTime } from "../device/time-limit.ts";

export type Auth = SupabaseClient["auth"];

const UNREACHABLE = "The server could not be reached.";
const NO_MAIL = "This site cannot send mail just now. Its operator needs to set up a mail server.";
const ADDRESS_TAKEN = "That address may just have been added in another browser. Start again, and sign in with it.";

const WORDS: Record<string, string> = {
  over_request_rate_limit:
    "Too many sign-ins have come from your network just now. Try again later; the Warm-up is still open.",
  over_email_send_rate_limit: "This site has sent all the mails that it may for now. Try again within the hour.",
  otp_expired: "That code is wrong or has expired. Check it, or start again for a new one.",
  otp_disabled: "No account has that email.",
  email_address_invalid: "Mail cannot be sent to that address. Check its spelling.",
  validation_failed: "That does not look right. Check its spelling.",
  email_address_not_authorized: NO_MAIL,
  anonymous_provider_disabled: "This site has no guests. Sign in with an email on your account page.",
};

/** One call to Supabase Auth, by default as the player, with any failure put in a player's words. */
export async function callAuth<Answer extends { error: AuthError | null }>(
  call: (auth: Auth) => Promise<Answer>,
  load: () => Promise<{ auth: Auth }> = loadSupabase,
): Promise<Result<Answer>> {
  try {
    const answer = await inTime(call((await load()).auth));
    return answer.error ? { ok: false, error: problemOf(answer.error) } : ok(answer);
  } catch {
    return fail("unreachable", UNREACHABLE);
  }
}

function problemOf({ status, code = "auth", message }: AuthError): Problem {
  if (/^Error sending/.test(message)) return { code, message: NO_MAIL };
  // Auth fails on its unique index when another guest has confirmed the same address first.
  if (/^Error confirm email|duplicate key/.test(message)) return { code, message: ADDRESS_TAKEN };
  if (!status || status >= 500) return { code: "unreachable", message: UNREACHABLE };
  // Both mail limits have one code, and only the one on an early resend gives a wait.
  const seconds = code === "over_email_send_rate_limit" && /(\d+) seconds/.exec(message)?.[1];
  if (seconds) {
    return { code: "too_soon", message: `A code was sent a moment ago. Enter it, or start again in ${seconds} s.` };
  }
  return { code, message: WORDS[code] ?? (status === 429 ? WORDS.over_request_rate_limit : message) };
}

let signingIn: Promise<Result<string>> | undefined;

/** The browser's sign-in id. Someone who is signed out becomes a guest. */
export function ensureSignIn(): Promise<Result<string>> {
  return signingIn ??= signIn().finally(() => signingIn = undefined);
}

async function signIn(): Promise<Result<string>> {
  const token = await currentToken();
  if (!token.ok) return token;
  const guest = token.value ? token : await callAuth((auth) => auth.signInAnonymously());
  return guest.ok ? ok(storedPlayerId()!) : guest;
}
