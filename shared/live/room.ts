import type { Game } from "../engine/game.ts";
import { Recorder } from "../engine/recorder.ts";
import { findGame } from "../games/registry.ts";
import type { Profile } from "../player/profile.ts";
import { Attendance } from "./attendance.ts";
import type { Entrant } from "./entrant.ts";
import { type Message, parseMessage, PROTOCOL, type StateMessage } from "./message.ts";
import { Outbox } from "./outbox.ts";
import { Replica } from "./replica.ts";
import { compareRounds, Round } from "./round.ts";
import { AUTO_SKIP_MS, Turn } from "./turn.ts";

export const MAX_PEOPLE = 8;

/**
 * One member's side of a party. Its owner gives it the time and whatever the channel delivers, and sends what `update`
 * returns. There is no host: any member can answer a newcomer, start a round or skip a player.
 */
export class Room {
  readonly id: string;
  readonly attendance: Attendance;
  readonly turn = new Turn();
  /** Undefined until this member has made the room or heard from it. */
  replica: Replica | undefined;
  /** There was no place for this member, who should leave the channel. */
  full = false;
  /** The room has been heard playing a game, rules or protocol that this build does not have. */
  otherVersion = false;
  readonly #outbox: Outbox;
  #profile: Profile;

  constructor(id: string, profile: Profile) {
    this.id = id;
    this.#profile = profile;
    this.attendance = new Attendance(id);
    this.#outbox = new Outbox(id, this.attendance);
  }

  /** Makes the room, or moves it on to a new round: a lobby for `game`, or with `started` the first turn. */
  openRound(game: Game, seed: number, started: boolean, nowMs: number): void {
    const next = this.replica?.round.next(game, seed, started, (id) => this.attendance.isHere(id, nowMs));
    this.#enter(next ?? new Round({ number: 0, game: game.id, rules: game.rules, seed, started }, game), nowMs);
    this.replica?.gossip.announce(nowMs);
  }

  setProfile(profile: Profile, nowMs: number): void {
    this.#profile = profile;
    const before = this.replica?.self.seat;
    if (this.replica?.round.seat(this.id, profile)?.seat !== before) this.replica?.gossip.owe(nowMs);
  }

  /** This member's run, from where it stands. Whatever it steps is sent. */
  play(): Recorder {
    const { game, course, inputs, tick } = this.replica!.self.copy.run;
    const run = new Recorder(game, course, inputs).seek(tick);
    this.replica!.play(run);
    return run;
  }

  skip(entrant: Entrant, nowMs: number): void {
    entrant.merge({ seat: entrant.seat, skippedAt: entrant.ticks });
    this.replica?.gossip.announce(nowMs);
  }

  /** The last messages of a member who leaves on purpose. */
  farewell(nowMs: number): Message[] {
    this.replica?.copyOwnRun(nowMs);
    const rest = this.replica?.hasNews ? [this.replica.nextBatch()] : [];
    return [...rest, { v: PROTOCOL, type: "bye", player: this.id }];
  }

  /** Takes the ids that presence lists: none while the channel is down. */
  setPresent(ids: readonly string[], nowMs: number): void {
    const wasConnected = this.attendance.connected;
    const { arrived, dropped } = this.attendance.update(ids, nowMs);
    if (!this.attendance.connected) return;
    this.#outbox.notePresence(wasConnected ? arrived.length + dropped.length : 1, nowMs);
    const { replica } = this;
    if (!wasConnected) {
      this.full = ids.length > MAX_PEOPLE;
      replica?.gossip.announce(nowMs);
    } else if (arrived.some((id) => !replica?.round.find(id))) replica?.hearReports([], nowMs);
  }

  /** Takes anything from the channel, or a snapshot from before a reload. Junk changes nothing. */
  receive(value: unknown, nowMs: number): void {
    const parsed = parseMessage(value);
    if (!parsed.ok) {
      if (parsed.error.code === "other_version" && !this.replica) this.otherVersion = true;
      return;
    }
    const message = parsed.value;
    this.#outbox.noteHeard(message, nowMs);
    if (message.type === "state") this.#hearState(message, nowMs);
    else if (message.type === "hello") this.replica?.hearReports([], nowMs);
    else if (message.type === "bye") this.attendance.noteGoodbye(message.player);
    else if (!this.otherVersion || message.seed === this.replica?.round.header.seed) {
      this.replica?.hearBatch(message, nowMs);
    }
  }

  /** Call it at least 40 times a second. Returns the message to send now, if there is one. */
  update(nowMs: number): Message | undefined {
    if (this.full) return undefined;
    const { replica, attendance, turn } = this;
    replica?.copyOwnRun(nowMs);
    const entrants = replica?.round.header.started ? replica.round.entrants : [];
    turn.update(entrants.filter((one) => !one.ended && !one.skipped && attendance.isHere(one.seat.id, nowMs)), nowMs);
    if (!attendance.connected || attendance.present.length < 2) turn.idleMs = 0;
    if (turn.player && turn.idleMs >= AUTO_SKIP_MS) {
      turn.player.merge({ seat: turn.player.seat, skippedAt: turn.player.ticks });
      replica?.gossip.owe(nowMs);
    }
    return this.#outbox.next(replica, nowMs);
  }

  #hearState({ round: header, reports }: StateMessage, nowMs: number): void {
    const order = this.replica ? compareRounds(header, this.replica.round.header) : 1;
    if (order > 0) {
      const game = findGame(header.game, header.rules);
      this.otherVersion = !game.ok;
      if (!game.ok) return;
      const round = new Round(header, game.value);
      for (const { seat } of reports) round.admit(seat);
      this.#enter(round, nowMs);
    }
    if (!this.replica) return;
    const { round, self, gossip } = this.replica;
    gossip.noteHeard(nowMs);
    this.replica.hearReports(order < 0 ? [] : reports, nowMs);
    if (order > 0 && !reports.some(({ seat }) => seat.id === this.id)) gossip.announce(nowMs);
    if (round.countAheadInColour(self) > 0) this.setProfile(this.#profile, nowMs);
  }

  #enter(round: Round, nowMs: number): void {
    const self = round.seat(this.id, this.#profile);
    this.full ||= !self;
    this.otherVersion = false;
    this.replica = self && new Replica(round, self);
    this.replica?.gossip.noteChange(nowMs);
  }
}
