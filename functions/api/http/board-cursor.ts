// A cursor names a position in a board's order, and not a row or a count of rows. So it stays good as runs come and go.
import { hashText } from "../../../shared/engine/hash.ts";
import type { BoardQuery, PageStart } from "../ranking/board.ts";
import { ApiError } from "./errors.ts";

const CURSOR = /^(after|from|before)_(\d{1,10})_(\d{1,15})_([0-9a-f]{8}(?:-[0-9a-f]{4}){4}[0-9a-f]{8})_[0-9a-z]+$/;

/** It ends with a check, which notices one that was cut short or belongs to another board. */
export function makeCursor({ game, day, among = "everyone" }: BoardQuery, start: PageStart): string {
  const position = [start.side, start.score, start.settledMs, start.runId].join("_");
  return `${position}_${hashText(`${game} ${day} ${among} ${position}`).toString(36)}`;
}

export function parseCursor(query: BoardQuery, cursor: string): PageStart {
  const [, side, score, settledMs, runId] = CURSOR.exec(cursor) ?? [];
  const start = { side: side as PageStart["side"], score: Number(score), settledMs: Number(settledMs), runId };
  if (side && makeCursor(query, start) === cursor) return start;
  const expected = "the `next`, `previous` or `aroundMe` of a page of this board, with the same game, day and `among`";
  throw new ApiError(400, "bad_cursor", `The cursor must be ${expected}.`);
}
