import type { Page } from "./page.ts";

const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";
const encoder = new TextEncoder();

/** A bar on stderr. A terminal's is drawn again in place; anywhere else, each further tenth gets a line. */
export class Progress {
  readonly #redraws = Deno.stderr.isTerminal();
  #lastLine = "";

  /** Pages are in order of id and ids are random, so a page's `next` says how much of the day is behind it. */
  show({ game, day, next }: Page, runs: number): void {
    const done = next === null ? 1 : Math.min(1, Math.max(0, parseInt(next.slice(0, 4), 16) / 0x10000 || 0));
    const bar = "#".repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    const line = `${game} day ${day} [${bar}] ${Math.floor(done * 100)}%, ${runs.toLocaleString("en")} runs`;
    const tenth = `${game} ${day} ${Math.floor(done * 10)}`;
    if (this.#redraws) Deno.stderr.writeSync(encoder.encode(CLEAR_LINE + line));
    else if (tenth !== this.#lastLine) console.error(line);
    this.#lastLine = tenth;
  }

  /** Makes room for a line of results. */
  clear(): void {
    if (this.#redraws) Deno.stderr.writeSync(encoder.encode(CLEAR_LINE));
  }
}
