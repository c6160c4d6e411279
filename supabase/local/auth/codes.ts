import { randomInt } from "node:crypto";
import type { Store } from "../../../functions/api/store/store.ts";
import { refusal } from "./refusal.ts";

const CODE_LIFETIME_MS = 3_600_000;
const MAX_GUESSES = 10;

/** What a hosted project would send by email. */
export interface EmailCode {
  email: string;
  code: string;
  purpose: "sign_in" | "email_change";
}

/** One-time codes. A new one for an address and purpose replaces the last. */
export class Codes {
  constructor(private readonly store: Store) {}

  /** `userId` is who asked to change their email. */
  async issue(email: string, purpose: EmailCode["purpose"], userId: string | null = null): Promise<EmailCode> {
    const code = String(randomInt(1_000_000)).padStart(6, "0");
    await this.store.query(
      `insert into local_auth.codes (email, purpose, code, user_id, expires_ms, guesses) values ($1, $2, $3, $4, $5, 0)
       on conflict (email, purpose) do update set code = $3, user_id = $4, expires_ms = $5, guesses = 0`,
      [email, purpose, code, userId, Date.now() + CODE_LIFETIME_MS],
    );
    return { email, code, purpose };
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
