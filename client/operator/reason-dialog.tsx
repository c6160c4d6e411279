import { useLayoutEffect, useRef } from "preact/hooks";
import type { ApiResult } from "../../shared/api/client.ts";
import type { UndoRequest } from "../../shared/api/operator-requests.ts";
import { MAX_TEXT_LENGTH } from "../../shared/api/review-client.ts";
import { onSubmit, useAction } from "../ui/action.tsx";
import { Modal } from "./modal.tsx";

interface ReasonDialogProps<Ruled> {
  verb: string;
  about: string;
  /** Finishes the sentence "This will …". */
  effect: string;
  warnings?: string[];
  /** The first is filled in, so that Enter alone makes the ruling. */
  reasons: string[];
  send(why: UndoRequest): Promise<ApiResult<Ruled>>;
  onDone?(ruled: Ruled): void;
  onClose(): void;
}

export function ReasonDialog<Ruled>(
  { verb, about, effect, warnings, reasons, send, onDone, onClose }: ReasonDialogProps<Ruled>,
) {
  const reason = useRef<HTMLInputElement>(null);
  const { run, busy, failure } = useAction();
  const suggest = (text: string) => {
    reason.current!.value = text;
    reason.current!.focus();
    reason.current!.select();
  };
  useLayoutEffect(() => suggest(reasons[0]), []);

  function submit({ reason, note }: Record<string, string>): void {
    run(() => send({ reason, note }), (ruled) => {
      onClose();
      onDone?.(ruled);
    });
  }

  return (
    <Modal title={`${verb}: ${about}`} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(submit)}>
        <p class="soft">This will {effect}. It can be undone.</p>
        {warnings?.map((warning) => (
          <p key={warning}>
            <b>{warning}</b>
          </p>
        ))}
        <label class="stack">
          Reason, which the player sees
          <input ref={reason} name="reason" maxLength={MAX_TEXT_LENGTH} autocomplete="off" required />
        </label>
        {reasons.length > 1 && (
          <div class="suggestions">
            {reasons.map((text) => <button type="button" key={text} onClick={() => suggest(text)}>{text}</button>)}
          </div>
        )}
        <label class="stack">
          Note, for operators only
          <input name="note" maxLength={MAX_TEXT_LENGTH} autocomplete="off" placeholder="Optional" />
        </label>
        <p class="soft">Both stay in the log for good, so leave out names and addresses.</p>
        {failure}
        <div class="row even">
          <button type="button" onClick={onClose}>Cancel</button>
          <button type="submit" class="primary" disabled={busy}>{verb}</button>
        </div>
      </form>
    </Modal>
  );
}
