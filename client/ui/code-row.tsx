/** A form's one field and its button: first for an email address, and then for the code that was sent to it. */
export function CodeRow({ isSent, busy }: { isSent: boolean; busy: boolean }) {
  return (
    <div class="row">
      {isSent
        ? <input key="code" name="code" aria-label="Code" inputMode="numeric" autocomplete="one-time-code" required />
        : <input name="email" type="email" aria-label="Email" placeholder="Email" autocomplete="email" required />}
      <button type="submit" disabled={busy}>{isSent ? "Confirm" : "Send code"}</button>
    </div>
  );
}
