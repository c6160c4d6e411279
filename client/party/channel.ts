import type { RealtimeChannel, SupabaseClient } from "@supabase/supabase-js";
import * as v from "valibot";
import { type Message, PlayerId } from "../../shared/live/message.ts";

const EVENT = "party";
const REOPEN_MS = 2000;
/** Realtime closes a channel at a client's sixth presence call in 30 s, which a flapping connection could reach. */
const MAX_TRACKS = 4;
const TRACK_WINDOW_MS = 30_000;

export interface ChannelListener {
  onMessage(value: unknown): void;
  /** The ids that presence lists: none while the channel is down. */
  onPresent(ids: string[]): void;
}

/** A room's Realtime channel, which reopens itself until it is closed. */
export class PartyChannel {
  readonly #supabase: SupabaseClient;
  readonly #code: string;
  readonly #id: string;
  readonly #listener: ChannelListener;
  #channel: RealtimeChannel | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #trackedAtMs: number[] = [];

  constructor(supabase: SupabaseClient, code: string, id: string, listener: ChannelListener) {
    this.#supabase = supabase;
    this.#code = code;
    this.#id = id;
    this.#listener = listener;
    this.#open();
    addEventListener("visibilitychange", this.#reopenIfCutOff);
  }

  /** Drops the message while the channel is down, where supabase-js would post it over HTTP. The room asks again. */
  send(message: Message): void {
    if (this.#channel?.state !== "joined" || !this.#supabase.realtime.isConnected()) return;
    this.#channel.send({ type: "broadcast", event: EVENT, payload: message });
  }

  close(): Promise<void> {
    removeEventListener("visibilitychange", this.#reopenIfCutOff);
    return this.#remove();
  }

  /**
   * When a phone is unlocked, supabase-js can replace a dead socket before it has heard that it closed. The channel
   * then counts as joined, and never hears anything again.
   */
  readonly #reopenIfCutOff = () => {
    if (this.#channel?.state !== "joined" || this.#supabase.realtime.isConnected()) return;
    this.#remove();
    this.#listener.onPresent([]);
    this.#timer = setTimeout(() => this.#open());
  };

  async #remove(): Promise<void> {
    const channel = this.#channel;
    this.#channel = undefined;
    clearTimeout(this.#timer);
    if (channel) await this.#supabase.removeChannel(channel);
  }

  #open(): void {
    const channel = this.#supabase.channel(`party:${this.#code}`, { config: { presence: { key: this.#id } } });
    this.#channel = channel;
    channel
      .on("broadcast", { event: EVENT }, ({ payload }) => this.#listener.onMessage(payload))
      .on("presence", { event: "sync" }, () => {
        this.#listener.onPresent(Object.keys(channel.presenceState()).filter((key) => v.is(PlayerId, key)));
      })
      .subscribe((status) => {
        if (channel !== this.#channel) return;
        clearTimeout(this.#timer);
        if (status === "SUBSCRIBED") return this.#track(channel);
        this.#listener.onPresent([]);
        // supabase-js rejoins after an error, but not a channel that the server has closed.
        if (status === "CLOSED") this.#timer = setTimeout(() => this.#open(), REOPEN_MS);
      });
  }

  #track(channel: RealtimeChannel): void {
    const waitMs = (this.#trackedAtMs.at(-MAX_TRACKS) ?? -Infinity) + TRACK_WINDOW_MS - performance.now();
    this.#timer = setTimeout(async () => {
      this.#trackedAtMs = [...this.#trackedAtMs.slice(-MAX_TRACKS), performance.now()];
      const refused = await channel.track({}) !== "ok";
      if (refused && channel === this.#channel && channel.state === "joined") this.#track(channel);
    }, Math.max(waitMs, 0));
  }
}
