import { randomInt } from "node:crypto";
import type { Store } from "../../../functions/api/store/store.ts";
import { randomSecret } from "./keys.ts";
import { refusal } from "./refusal.ts";

const CODE_LIFETIME_MS = 3_600_000;
/** Asking for a new code gives no more guesses until the last one has expired. */
const MAX_GUESSES = 10;

/** What a hosted project would send by email. */
export interface EmailCode {
  email: string;
  code: string;
  purpose: "sign_in" | "email_change";
}

/** One-time codes and links. A new code for an address and purpose replaces the last. */
export class Codes {
  constructor(private readonly store: Store) {}

  /** `userId` is who asked to change their email. */
  async issue(email: string, purpose: EmailCode["purpose"], userId: string | null = null): Promise<EmailCode> {
    // No mail can reach such an address, so on a hosted project only a link signs it in.
    if (email.endsWith(".invalid")) throw refusal(400, "email_address_invalid", "This address cannot receive mail.");
    const code = String(randomInt(1_000_000)).padStart(6, "0");
    await this.#save(email, purpose, code, userId);
    return { email, code, purpose };
  }

  async issueLink(email: string): Promise<string> {
    const secret = randomSecret();
    await this.store.query("delete from local_auth.codes where expires_ms <= $1", [Date.now()]);
    // Each link has a purpose of its own, so that signing in on the command line leaves the printed one good.
    await this.#save(email, `link ${secret}`, secret, null);
    return secret;
  }

  async #save(email: string, purpose: string, code: string, userId: string | null): Promise<void> {
    const saved = await this.store.query(
      `insert into local_auth.codes as last (email, purpose, code, user_id, expires_ms, guesses)
       values ($1, $2, $3, $4, $5, 0)
       on conflict (email, purpose) do update
       set code = $3, user_id = $4, expires_ms = $5, guesses = case when last.expires_ms > $6 then last.guesses else 0 end
       where last.guesses < $7 or last.expires_ms <= $6 returning email`,
      [email, purpose, code, userId, Date.now() + CODE_LIFETIME_MS, Date.now(), MAX_GUESSES],
    );
    if (saved.length > 0) return;
    throw refusal(429, "over_email_send_rate_limit", "Too many wrong codes were entered. Try again in an hour.");
  }

  /** Uses a link up, and gives the address that it signs in. */
  async redeemLink(secret: string): Promise<string> {
    const [used] = await this.store.query<{ email: string }>(
      "delete from local_auth.codes where purpose = 'link ' || $1 and expires_ms > $2 returning email",
      [secret, Date.now()],
    );
    if (!used) throw refusal(403, "otp_expired", "This link has been used or has expired.");
    return used.email;
  }

  /** Uses a code up, and gives the `userId` that it was issued with. */
  async redeem({ email, purpose, code }: EmailCode): Promise<string | null> {
    // Counting before comparing holds the limit when guesses arrive together.
    await this.store.query(
      "update local_auth.codes set guesses = guesses + 1 where email = $1 and purpose = $2",
      [email, purpose],
    );
    const [used] = await this.store.query<{ user_id: string | null }>(
      `delete from local_auth.codes
       where email = $1 and purpose = $2 and code = $3 and expires_ms > $4 and guesses <= $5 returning user_id`,
      [email, purpose, code, Date.now(), MAX_GUESSES],
    );
    if (!used) throw refusal(403, "otp_expired", "This code is wrong or has expired.");
    return used.user_id;
  }
}
