// What a league should hold: who is in it on which days, which runs entered it, and the points that follow.
import type { Player, Run } from "./runs.ts";
import type { Ranked } from "./site.ts";

const A_MONDAY = 4;
const COUNTED_DAYS = 5;

export const mondayOf = (day: number) => day - (day - A_MONDAY) % 7;
const daysFrom = (monday: number) => Array.from({ length: 7 }, (_, weekday) => monday + weekday);

function setOf(byPlayer: Map<Player, Set<number>>, player: Player): Set<number> {
  if (!byPlayer.has(player)) byPlayer.set(player, new Set());
  return byPlayer.get(player)!;
}

/** Ranks some runs. */
type Ranking = (runs: readonly Run[]) => Ranked[];

export class League {
  readonly members = new Set<Player>();
  /** Runs that came by a joining of accounts, and so may never enter. */
  readonly barred = new Set<Run>();
  /** Each run that has entered, with the player whose row it is in. */
  readonly #entries = new Map<Run, Player>();
  /** The days that each player ended as a member, and today if they are one. */
  readonly #memberDays = new Map<Player, Set<number>>();
  /** The Mondays of the weeks that each player is struck from. */
  readonly #strikes = new Map<Player, Set<number>>();

  constructor(readonly id: string, readonly invite: string, readonly owner: Player) {}

  beginDay(day: number): void {
    for (const member of this.members) setOf(this.#memberDays, member).add(day);
  }

  enter(run: Run | undefined): void {
    if (!run || !this.members.has(run.player) || this.barred.has(run)) return;
    this.#entries.set(run, run.player);
  }

  add(player: Player, today: number): void {
    this.members.add(player);
    this.beginDay(today);
  }

  leave(player: Player, today: number): void {
    if (!this.members.delete(player)) return;
    setOf(this.#memberDays, player).delete(today);
  }

  strike(player: Player, day: number, struck: boolean): void {
    setOf(this.#strikes, player)[struck ? "add" : "delete"](mondayOf(day));
  }

  /** `runs` are those of both. */
  joinAccounts(guest: Player, player: Player, runs: readonly Run[], today: number): void {
    const wasMember = this.members.has(guest);
    // The guest's rows pass only to a player who has none, so that two rows' points never add up.
    if (setOf(this.#memberDays, player).size === 0) {
      for (const [run, row] of this.#entries) {
        if (row === player) this.#entries.delete(run);
        if (row === guest) this.#entries.set(run, player);
      }
      for (const byPlayer of [this.#memberDays, this.#strikes]) {
        byPlayer.set(player, setOf(byPlayer, guest));
        byPlayer.delete(guest);
      }
    }
    this.leave(guest, today);
    if (wasMember) this.add(player, today);
    if (setOf(this.#memberDays, player).size === 0) return;
    for (const run of runs) if (run.day === today && this.#entries.get(run) !== player) this.barred.add(run);
  }

  dayTable(day: number, rank: Ranking) {
    const isStruck = (run: Run) => setOf(this.#strikes, this.#entries.get(run)!).has(mondayOf(day));
    const runs = [...this.#entries.keys()].filter((run) => run.day === day && this.#isShown(run) && !isStruck(run));
    return rank(runs).map(({ run, score, rank }) => {
      const points = score > 0 ? Math.round(100 / Math.sqrt(rank)) : 0;
      return { runId: run.id, id: this.#entries.get(run)!.id, score, rank, points };
    });
  }

  /** By id, as the order of equals is no part of a guarantee. */
  weekTable(monday: number, rank: Ranking) {
    const tables = daysFrom(monday).map((day) => this.dayTable(day, rank));
    const rows = [...new Set(tables.flat().map(({ id }) => id))].sort().map((id) => {
      const days = tables.map((table) => table.find((row) => row.id === id)?.points ?? null);
      const best = days.map(Number).sort((a, b) => b - a).slice(0, COUNTED_DAYS);
      return { id, days, points: best.reduce((sum, points) => sum + points) };
    });
    return rows.map((row) => ({ ...row, rank: 1 + rows.filter(({ points }) => points > row.points).length }));
  }

  #isShown(run: Run): boolean {
    const row = this.#entries.get(run);
    return row !== undefined && setOf(this.#memberDays, row).has(run.day);
  }
}
