import type { SupabaseClient } from "@supabase/supabase-js";
import type { Game } from "../../shared/engine/game.ts";
import type { Entrant } from "../../shared/live/entrant.ts";
import type { StateMessage } from "../../shared/live/message.ts";
import { Room } from "../../shared/live/room.ts";
import { myProfile } from "../device/profile.ts";
import { randomUint32 } from "../device/random.ts";
import { Stored, type TextStore } from "../device/storage.ts";
import { PartyChannel } from "./channel.ts";
import { Director } from "./director.ts";

const UPDATE_MS = 20;
/** How long a room has to answer, or the server to connect, before the page says that something is wrong. */
const PATIENCE_MS = 4000;
const SKIP_OFFER_MS = 10_000;

/** Each tab is a player of its own. Merely naming `sessionStorage` throws where storage is blocked, so it is put off. */
const tabStorage: TextStore = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, value) => sessionStorage.setItem(key, value),
  removeItem: (key) => sessionStorage.removeItem(key),
};

export type Admission = "in" | "joining" | "unreachable" | "empty" | "silent" | "full" | "other version";

/** A room joined to its channel, the clock and this tab's storage. */
export class Party {
  readonly code: string;
  readonly room: Room;
  readonly director: Director;
  /** Called when anything that the screens show has changed. */
  onChange = () => {};
  readonly #saved: Stored<{ id: string; state?: StateMessage }>;
  readonly #channel: PartyChannel;
  readonly #timer = setInterval(() => this.update(), UPDATE_MS);
  #waitingSinceMs = performance.now();
  #summary = "";

  constructor(supabase: SupabaseClient, code: string) {
    this.code = code;
    this.#saved = new Stored(`party.${code}`, tabStorage);
    const { id = newPlayerId(), state } = this.#saved.get() ?? {};
    this.room = new Room(id, myProfile());
    this.room.receive(state, performance.now());
    this.director = new Director(this.room, () => this.update());
    this.#channel = new PartyChannel(supabase, code, id, {
      onMessage: (value) => this.room.receive(value, performance.now()),
      onPresent: (ids) => {
        if (ids.includes(id)) this.#waitingSinceMs = performance.now();
        this.room.setPresent(ids, performance.now());
      },
    });
  }

  get admission(): Admission {
    const { full, otherVersion, replica, attendance } = this.room;
    if (full) return "full";
    if (replica && attendance.present.length > 0) return "in";
    if (performance.now() - this.#waitingSinceMs < PATIENCE_MS) return "joining";
    if (otherVersion) return "other version";
    if (!attendance.connected) return "unreachable";
    return attendance.present.length > 1 ? "silent" : "empty";
  }

  get online(): boolean {
    return this.room.attendance.connected;
  }

  get maySkip(): boolean {
    return this.room.turn.idleMs >= SKIP_OFFER_MS;
  }

  isHere({ seat }: Entrant): boolean {
    return this.room.attendance.isHere(seat.id, performance.now());
  }

  /** Each round has a new Free course. */
  openRound(game: Game, started: boolean): void {
    this.room.openRound(game, randomUint32(), started, performance.now());
    this.update();
  }

  update(): void {
    const message = this.room.update(performance.now());
    this.director.update(performance.now());
    const summary = this.#summarise();
    // Saved before it is sent, so that a reload never takes back what the others have seen.
    if (message || summary !== this.#summary) this.save();
    if (message) this.#channel.send(message);
    if (summary === this.#summary) return;
    this.#summary = summary;
    this.onChange();
    if (this.admission === "full" || this.admission === "other version") this.#stop();
  }

  save(): void {
    this.#saved.set({ id: this.room.id, state: this.room.replica?.snapshot() });
  }

  leave(): void {
    const farewell = this.room.farewell(performance.now());
    this.save();
    for (const message of farewell) this.#channel.send(message);
    this.#stop();
  }

  #stop(): void {
    clearInterval(this.#timer);
    this.#channel.close();
  }

  #summarise(): string {
    const { replica, attendance, turn, otherVersion } = this.room;
    const round = replica?.round;
    return [
      [this.admission, this.online, this.maySkip, otherVersion, attendance.present, this.director.changes],
      [round?.header.seed, round?.digest(), turn.player?.seat.id],
      round?.entrants.map((entrant) => [entrant.score, entrant.ticks > 0, entrant.copy.diverged, this.isHere(entrant)]),
    ].join();
  }
}

function newPlayerId(): string {
  return [randomUint32(), randomUint32()].map((part) => part.toString(36).padStart(7, "0")).join("");
}
