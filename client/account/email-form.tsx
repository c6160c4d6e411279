import { useState } from "preact/hooks";
import { ok, type Result } from "../../shared/engine/result.ts";
import { api } from "../backend/api.ts";
import { myProfile, rememberProfile } from "../device/profile.ts";
import { useAction } from "../ui/action.tsx";
import { CodeRow } from "../ui/code-row.tsx";
import { callAuth, ensurePlayer } from "./player.ts";

interface SentCode {
  email: string;
  /** "email_change" adds the address to this guest; "email" signs in to the address's own account. */
  type: "email" | "email_change";
  leavesGuest?: boolean;
}

/** Adds an email to a guest, or signs in with one, by a one-time code. */
export function EmailForm({ guest, onSignedIn }: { guest: boolean; onSignedIn(): void }) {
  const [sent, setSent] = useState<SentCode>();
  const { run, busy, failure } = useAction();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get(sent ? "code" : "email"));
    if (sent) run(() => confirmCode(sent, typed.replace(/\s/g, "")), onSignedIn);
    else run(() => sendCode(typed.trim(), guest), setSent);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <p class="soft" role="status">
        {sent
          ? `Enter the code that we sent to ${sent.email}.`
          : "An email keeps your streak and history, and signs you in on another device. There is no password."}
        {sent?.leavesGuest && " That address already has a player. Signing in leaves this device's guest behind."}
      </p>
      <CodeRow isSent={sent !== undefined} busy={busy} />
      {failure}
      {sent && <button type="button" class="quiet" onClick={() => setSent(undefined)}>Start again</button>}
    </form>
  );
}

async function sendCode(email: string, wasGuest: boolean): Promise<Result<SentCode>> {
  // A new address goes to a guest, so that it keeps this device's name. Where guests are off, it gets a new account.
  if ((await ensurePlayer()).ok) {
    const added = await callAuth((auth) => auth.updateUser({ email }));
    if (added.ok) return ok({ email, type: "email_change" });
    if (added.error.code !== "email_exists") return added;
  }
  const sent = await callAuth((auth) => auth.signInWithOtp({ email }));
  return sent.ok ? ok({ email, type: "email", leavesGuest: wasGuest }) : sent;
}

async function confirmCode({ email, type }: SentCode, token: string): Promise<Result<unknown>> {
  const confirmed = await callAuth((auth) => auth.verifyOtp({ email, token, type }));
  if (!confirmed.ok || type === "email_change") return confirmed;
  // From here the account's profile counts, not the one that this device had.
  const me = await api.me();
  rememberProfile(me.ok ? me.value : myProfile(), confirmed.value.data.user!.id);
  return confirmed;
}
