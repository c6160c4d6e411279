import { useState } from "preact/hooks";
import { MAX_TEXT_LENGTH } from "../../shared/api/review-client.ts";
import type { Result } from "../../shared/engine/result.ts";
import { asPlayer } from "../account/player.ts";
import { onSubmit, useAction } from "../ui/forms.tsx";

/** A quiet way to tell the operators about a league's name. */
export function ReportName({ send }: { send(text: string): Promise<Result<unknown>> }) {
  const [step, setStep] = useState<"shut" | "open" | "sent">("shut");
  const { run, busy, failure } = useAction();
  if (step === "sent") return <p class="badge centred" role="status">Your report is with the operators.</p>;
  const isOpen = step === "open";
  const submit = onSubmit(({ text }) => run(() => asPlayer(() => send(text)), () => setStep("sent")));
  return (
    <form class="stack" onSubmit={submit}>
      <button type="button" class="quiet" aria-expanded={isOpen} onClick={() => setStep(isOpen ? "shut" : "open")}>
        Report this league's name
      </button>
      {isOpen && (
        <>
          <input name="text" aria-label="Details" placeholder="Details, if any" maxLength={MAX_TEXT_LENGTH} />
          {failure}
          <button type="submit" aria-busy={busy}>Send report</button>
        </>
      )}
    </form>
  );
}
