import { type ApiProblem, type ApiResult } from "../../shared/api/client.ts";
import { ok } from "../../shared/engine/result.ts";
import type { LiveTables, Unchanged } from "../../shared/leagues/answers.ts";
import { LEAGUE_IDLE_POLL_MS, LEAGUE_POLL_MS } from "../../shared/leagues/limits.ts";

/** Refusals that mean the tables are no longer this reader's to see. After any other, what is on screen stays. */
const SHUT_OUT = ["unknown_league", "unknown_link", "signed_out"];
/** A poll does not show a strike or a ruling in an earlier week, so everything is loaded again this often. */
const PAST_FRESH_MS = 30 * 60_000;

export interface TableSource<Whole extends LiveTables> {
  load(): Promise<ApiResult<Whole>>;
  poll(tag: string): Promise<ApiResult<LiveTables | Unchanged>>;
  /** How long it keeps the quick rate after `noteInterest`. */
  keenForMs: number;
  /** Whether a change to the tables counts as interest, for a screen that nobody touches. */
  isUnattended?: boolean;
}

/** Keeps a league's tables fresh, with one request at a time. It has no timer: ask it `isDue`. */
export class Follower<Whole extends LiveTables> {
  tables?: Whole;
  /** Why the last try failed. */
  problem?: ApiProblem;
  /** When the server last answered. */
  heardMs = 0;
  onChange = () => {};
  #askedMs = 0;
  #interestMs: number;
  #refreshing: Promise<void> = Promise.resolve();
  #queued = 0;
  #loadedMs = -Infinity;

  constructor(private source: TableSource<Whole>, private clock: () => number) {
    this.#interestMs = clock();
  }

  get isShutOut(): boolean {
    return SHUT_OUT.includes(this.problem?.code ?? "");
  }

  get isDue(): boolean {
    if (this.#queued > 0 || this.isShutOut) return false;
    const nowMs = this.clock(), isKeen = nowMs - this.#interestMs < this.source.keenForMs;
    const waitMs = Math.max(isKeen ? LEAGUE_POLL_MS : LEAGUE_IDLE_POLL_MS, this.problem?.retryAfterMs ?? 0);
    // A device's clock may be set back.
    return Math.abs(nowMs - this.#askedMs) >= waitMs;
  }

  noteInterest(): void {
    this.#interestMs = this.clock();
  }

  /** A request that is under way may be older than the caller's reason to ask, so another follows it. */
  refresh(): Promise<void> {
    if (this.#queued > 1) return this.#refreshing;
    this.#queued++;
    return this.#refreshing = this.#refreshing.then(async () => {
      const answer = await this.#ask();
      this.#queued--;
      this.#askedMs = this.clock();
      this.problem = answer.ok ? undefined : answer.error;
      if (answer.ok) [this.tables, this.heardMs] = [answer.value, this.#askedMs];
      if (this.isShutOut) this.tables = undefined;
      this.onChange();
    });
  }

  /** For after a change to what a poll leaves out. */
  reload(): Promise<void> {
    this.#loadedMs = -Infinity;
    return this.refresh();
  }

  async #ask(): Promise<ApiResult<Whole>> {
    const known = this.tables;
    if (!known || this.clock() - this.#loadedMs > PAST_FRESH_MS) return this.#load();
    const news = await this.source.poll(known.tag);
    if (!news.ok) return news;
    if ("unchanged" in news.value) return ok(known);
    if (this.source.isUnattended) this.noteInterest();
    return pastOf(news.value) === pastOf(known) ? ok({ ...known, ...news.value }) : this.#load();
  }

  async #load(): Promise<ApiResult<Whole>> {
    const whole = await this.source.load();
    if (whole.ok) this.#loadedMs = this.clock();
    return whole;
  }
}

/** When this changes, so may what a poll leaves out: past weeks, records, and the last closed day's race. */
function pastOf({ today, previous }: LiveTables): string {
  return JSON.stringify([today.day, previous.day, previous.rows]);
}
