import { useState } from "preact/hooks";
import type { ReportProps } from "./report-form.tsx";
import { ReportForm } from "./report-form.tsx";

/** A quiet way to tell the operators about one of these runs, or its player's name. */
export function Report({ game, runs }: ReportProps) {
  const [open, setOpen] = useState(false);
  if (runs.length === 0) return null;
  return (
    <div class="stack">
      <button type="button" class="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
        Report a run or a name
      </button>
      {open && <ReportForm game={game} runs={runs} />}
    </div>
  );
}
