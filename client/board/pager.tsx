import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Among, Boards } from "../../shared/api/responses.ts";
import { useAction } from "../ui/forms.tsx";
import type { Paging } from "./use-boards.ts";

/** A shorter board is taken in at a glance. */
const ROWS_TO_GET_LOST_IN = 6;

interface PagerProps {
  boards: Boards;
  /** The board that is on screen. */
  among: Among;
  turn: Paging["turn"];
  /** What stands over its rows. */
  caption: string;
  /** Its rows. */
  children: ComponentChildren;
}

/** The ways from one page of a board to another, around its rows. */
export function Pager({ boards, among, turn, caption, children }: PagerProps) {
  const { previous, next, me } = boards[among]!, { run, busy, failure } = useAction();
  const pager = useRef<HTMLDivElement>(null);
  const [rowToFocus, setRowToFocus] = useState<{ row: string }>();
  useLayoutEffect(() => {
    if (!rowToFocus) return;
    const row = pager.current!.querySelector<HTMLElement>(`${rowToFocus.row} a`);
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "center" });
  }, [rowToFocus]);

  const button = (label: string, onClick: () => void) => (
    <button key={label} type="button" aria-busy={busy} onClick={onClick}>{label}</button>
  );
  const turnTo = (cursor: string | null) => () => run(() => turn(among, cursor), () => setRowToFocus({ row: "li" }));

  function findMe(): void {
    // A newcomer's row is only on everyone's board.
    const where = me ? among : "everyone", { top, aroundMe } = boards[where]!;
    const show = () => setRowToFocus({ row: "[aria-current=true]" });
    if (me && top.some(({ runId }) => runId === me.runId)) show();
    else run(() => turn(where, aroundMe), show);
  }

  const canFindMe = boards.everyone.me && boards.everyone.players > ROWS_TO_GET_LOST_IN;
  return (
    <div class="stack pager" ref={pager}>
      <div class="row apart">
        <p class="soft">{caption}</p>
        {canFindMe && button("Find me", findMe)}
      </div>
      {previous && <div class="row even">{button("Top", turnTo(null))}{button("Previous", turnTo(previous))}</div>}
      {children}
      {next && button("Next page", turnTo(next))}
      {failure}
    </div>
  );
}
