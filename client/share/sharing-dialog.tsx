import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";

interface SharingDialogProps {
  title: string;
  /** With this, its button goes back a step and does not close it. */
  onCancel?(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function SharingDialog({ title, onCancel, onClose, children }: SharingDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  // The focus must stay inside: to a result behind, a key means "again".
  useLayoutEffect(() => {
    const first = dialog.current!.querySelector<HTMLElement>("[name=name], .primary")!;
    first.focus();
    if (first instanceof HTMLInputElement) first.select();
  }, [title]);
  return (
    <dialog
      class="sharing card"
      aria-label={title}
      ref={dialog}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header class="row apart">
        <h2>{title}</h2>
        <button type="button" onClick={onCancel ?? (() => dialog.current!.close())}>
          {onCancel ? "Cancel" : "Close"}
        </button>
      </header>
      {children}
    </dialog>
  );
}

/** The button that opens a sharing dialog. */
export function ShareOpener({ label, dialog }: { label: string; dialog(close: () => void): ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="share" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {label}
      </button>
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
