// What the site should hold after the requests that it has acknowledged: whose runs are whose, which count, who leads.
import { dayAt, dayCloseMs } from "../../../utc-days.ts";
import { SCORE } from "./game.ts";
import type { League } from "./league.ts";
import type { Player, Ranked, Run } from "./runs.ts";
import { countedTicks, isLeft, type Span, wasEndedByOutage } from "./time.ts";

export class Site {
  nowMs = 0;
  readonly players: Player[] = [];
  /** In the order that they started. */
  readonly runs: Run[] = [];
  readonly leagues: League[] = [];
  /** Those in force, by id. */
  readonly outages = new Map<number, Span>();
  readonly seeds = new Map<number, number>();
  /** No guarantee decides which days are guarded, so the model takes that from the console. */
  readonly guardedDays = new Set<number>();

  get today(): number {
    return dayAt(this.nowMs);
  }

  get spans(): Span[] {
    return [...this.outages.values()];
  }

  isOpen(day: number): boolean {
    return this.nowMs < dayCloseMs(day);
  }

  passTime(nowMs: number): void {
    this.nowMs = nowMs;
    for (const league of this.leagues) league.beginDay(this.today);
    for (const run of this.runs) run.wasInspected ||= this.#isDue(run);
  }

  /** Of a player's runs of a day, theirs is the one that started first. */
  runOf(player: Player | undefined, day: number): Run | undefined {
    return this.runs.find((run) => run.player === player && run.day === day);
  }

  isBanned({ banned, mailbox }: Player): boolean {
    return banned || this.players.some((other) => other.banned && mailbox && other.mailbox === mailbox);
  }

  mayStart(player: Player): boolean {
    const isTheirs = (run: Run) => run.player === player || run.mailboxes.has(player.mailbox!);
    return !this.isBanned(player) && !this.runs.some((run) => run.day === this.today && isTheirs(run));
  }

  canScore(run: Run): boolean {
    return !run.ended && this.isOpen(run.day);
  }

  scoreOf(run: Run, ticks = countedTicks(run, this.spans)): number {
    return run.inputs.filter(([tick, action]) => action === SCORE && tick < ticks).length;
  }

  statusOf(run: Run) {
    if (run.displaced) return "void";
    // A run that has been given its time back may keep its status, or be playing again.
    if (!this.#isDue(run) && (!run.wasInspected || run.told.playing)) return "playing";
    if (run.banned) return "void";
    return run.ruling ?? (run.isCopy ? "held" : "certified");
  }

  /** Those of these runs that count, best first. Equal scores share a rank. */
  rank(runs: readonly Run[]): Ranked[] {
    const counting = runs.filter((run) => this.statusOf(run) === "certified")
      .map((run) => ({ run, score: this.scoreOf(run) }))
      .sort((a, b) => b.score - a.score || a.run.settledMs - b.run.settledMs || (a.run.id < b.run.id ? -1 : 1));
    return counting.map((row) => ({ ...row, rank: 1 + counting.findIndex(({ score }) => score === row.score) }));
  }

  board(day: number): Ranked[] {
    return this.rank(this.runs.filter((run) => run.day === day));
  }

  mayLead({ day, ruling, told }: Run): boolean {
    return !this.guardedDays.has(day) || ruling === "certified" || (told.regular && told.signals.length === 0);
  }

  leader(day: number): Ranked | undefined {
    const scorers = this.board(day).filter(({ score }) => score > 0);
    return scorers.find(({ run }) => this.mayLead(run)) ?? scorers[0];
  }

  end(run: Run): void {
    if (this.canScore(run)) Object.assign(run, { ended: true, settledMs: this.nowMs });
    run.mayReopen = false;
  }

  declareOutage(id: number, span: Span): void {
    this.outages.set(id, span);
    for (const run of this.runs) {
      if (!run.mayReopen || !this.isOpen(run.day) || !wasEndedByOutage(run, this.spans)) continue;
      Object.assign(run, { ended: false, mayReopen: false });
      run.arrivals.at(-1)!.reopened = true;
    }
  }

  withdrawOutage(id: number): void {
    this.outages.delete(id);
    for (const run of this.runs) {
      if (!this.canScore(run) || !run.arrivals.at(-1)?.reopened || wasEndedByOutage(run, this.spans)) continue;
      Object.assign(run, { ended: true, mayReopen: true });
      run.arrivals.at(-1)!.reopened = false;
    }
  }

  /** A ban also reaches the open days' runs of other players with the same mailbox. */
  setBanned(player: Player, banned: boolean): void {
    player.banned = banned;
    for (const run of this.runs) {
      const sharesMailbox = player.mailbox !== undefined && run.player.mailbox === player.mailbox;
      if (run.player === player || (sharesMailbox && (this.isOpen(run.day) || !banned))) run.banned = banned;
    }
  }

  join(guest: Player, player: Player): void {
    const runs = this.runs.filter((run) => run.player === guest || run.player === player);
    for (const league of this.leagues) league.joinAccounts(guest, player, runs, this.today);
    for (const run of runs) run.player = player;
    guest.signIn = undefined;
    this.findSecondTries();
  }

  delete(player: Player): void {
    for (const run of this.runs) if (run.player === player) this.end(run);
    for (const league of this.leagues) league.leave(player, this.today);
    player.signIn = undefined;
  }

  findSecondTries(): void {
    const open = this.runs.filter(({ day }) => this.isOpen(day));
    for (const { player, mailboxes } of open) if (player.mailbox) mailboxes.add(player.mailbox);
    for (const [index, run] of this.runs.entries()) {
      const sharesMailbox = (other: Run) => this.isOpen(run.day) && !other.mailboxes.isDisjointFrom(run.mailboxes);
      const earlier = this.runs.slice(0, index).filter(({ day }) => day === run.day);
      const first = earlier.find((other) => other.player === run.player || sharesMailbox(other));
      if (!first) continue;
      // Either try may have been shown the ghosts.
      run.mayReopen = first.mayReopen = false;
      run.secondTry = true;
      run.displaced ||= this.isOpen(run.day);
    }
  }

  #isDue(run: Run): boolean {
    return !this.canScore(run) || isLeft(run, this.spans, this.nowMs);
  }
}
