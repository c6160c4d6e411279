import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface ConfirmButtonProps {
  label: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  busy?: boolean;
  onConfirm(): void;
  /** What will be lost. */
  children: ComponentChildren;
}

/** A quiet button for something that cannot be undone. It asks first. */
export function ConfirmButton({ label, confirm, busy, onConfirm, children }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false);
  return (
    <div class="stack">
      <button type="button" class="quiet" aria-expanded={asking} onClick={() => setAsking(!asking)}>{label}</button>
      {asking && (
        <>
          <p class="soft" role="alert">{children}</p>
          <button type="button" class="danger" disabled={busy} onClick={onConfirm}>{confirm}</button>
        </>
      )}
    </div>
  );
}
