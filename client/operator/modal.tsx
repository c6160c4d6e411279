import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ApiResult } from "../../shared/api/client.ts";
import { onSubmit, useAction } from "../ui/action.tsx";

/** The browser's own dialog, which keeps the focus inside, closes on Escape, and gives the focus back. */
export function Modal({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  return (
    <dialog class="card modal" ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

export interface FormModalProps<Ruled> {
  /** The label of the button that sends it. */
  verb: string;
  send(fields: Record<string, string>): Promise<ApiResult<Ruled>>;
  onDone?(ruled: Ruled): void;
  onClose(): void;
}

/** A form in a dialog, which closes once the server has taken it. */
export function FormModal<Ruled>(
  { title, verb, send, onDone, onClose, children }: FormModalProps<Ruled> & {
    title: string;
    children: ComponentChildren;
  },
) {
  const { run, busy, failure } = useAction();
  return (
    <Modal title={title} onClose={onClose}>
      <form
        class="stack"
        onSubmit={onSubmit((fields) => run(() => send(fields), (ruled) => (onClose(), onDone?.(ruled))))}
      >
        {children}
        {failure}
        <div class="row even">
          <button type="button" onClick={onClose}>Cancel</button>
          <button type="submit" class="primary" disabled={busy}>{verb}</button>
        </div>
      </form>
    </Modal>
  );
}
