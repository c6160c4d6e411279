import { DatabaseSync } from "node:sqlite";
import type { AuditedRun, Board } from "./page.ts";

/** What a copy check needs of a run. */
export type KeptRun = Pick<AuditedRun, "startedAt" | "inputs" | "stamps">;

export interface CopyPair {
  id: string;
  name: string;
  copyOf: string;
  copy: KeptRun;
  original?: KeptRun;
}

/**
 * The runs of a day that have been read so far. A copy and its original can be on any two pages, so all are kept: on
 * disk, in a nameless SQLite file that goes when it is closed, which keeps memory flat.
 */
export class Ledger implements Disposable {
  readonly #database = new DatabaseSync("");
  readonly #insert;

  constructor() {
    this.#database.exec(`
      pragma journal_mode = off;
      create table runs (id text unique, name text, copy_of text, score integer, settled_ms integer, kept text);
      begin`);
    this.#insert = this.#database.prepare("insert or ignore into runs values (?, ?, ?, ?, ?, ?)");
  }

  /** Says whether the run is new. One whose evidence is not `sound` is in no copy check. */
  add(run: AuditedRun, boardScore: number | null, sound: boolean): boolean {
    const { id, name, copyOf, settledAt, startedAt, inputs, stamps } = run;
    const kept = sound ? JSON.stringify({ startedAt, inputs, stamps }) : null;
    return this.#insert.run(id, name, copyOf, boardScore, settledAt, kept).changes > 0;
  }

  *copyPairs(): Generator<CopyPair> {
    const pairs = this.#database.prepare(`
      select copy.id, copy.name, copy.copy_of as copyOf, copy.kept as copy, original.kept as original
      from runs copy left join runs original on original.id = copy.copy_of and original.id <> copy.id
      where copy.copy_of is not null and copy.kept is not null`);
    for (const row of pairs.iterate() as Iterable<Record<keyof CopyPair, string>>) {
      yield { ...row, copy: JSON.parse(row.copy), original: JSON.parse(row.original) ?? undefined };
    }
  }

  /** Equal scores share a rank, and stand in the order in which they ended. */
  board(topSize: number): Board {
    const { players } = this.#database.prepare("select count(score) as players from runs").get()!;
    const rows = this.#database.prepare(`
      select id as runId, name, score from runs where score is not null order by score desc, settled_ms, id limit ?`)
      .all(topSize) as Omit<Board["top"][number], "rank">[];
    const top = rows.map((row) => ({ rank: 1 + rows.findIndex(({ score }) => score === row.score), ...row }));
    return { players: Number(players), top };
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }
}
