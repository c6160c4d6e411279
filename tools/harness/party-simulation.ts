import { OVERLOAD_REOPEN_MS } from "../../client/party/channel.ts";
import { nextFraction, nextInt, type RandomStream, randomStream } from "../../shared/engine/random.ts";
import type { Message } from "../../shared/live/message.ts";
import type { MessageRate } from "../../supabase/local/realtime-rate.ts";
import type { PartyBot } from "./party-bot.ts";

export interface Network {
  seed: number;
  /** The chances that a delivery is lost, and that it comes twice. */
  loss?: number;
  repeats?: number;
  /** Each delivery takes a random time up to this, so later ones can overtake it. */
  maxLatencyMs?: number;
  frameMs?: number;
}

/** A Realtime channel and its clock, in memory. It keeps the bill as Supabase would, lost deliveries included. */
export class PartySimulation {
  nowMs = 0;
  readonly random: RandomStream;
  readonly bill: { atMs: number; cost: number; kind: Message["type"] | "presence" }[] = [];
  /** Return true to lose a delivery. */
  drop: (message: Message, to: PartyBot) => boolean = () => false;
  /** The limit that this room shares with the others of its project. */
  rate: MessageRate | undefined;
  /** When the server closed someone's channel for that. */
  readonly closuresAtMs: number[] = [];
  readonly #reopenAtMs = new Map<PartyBot, number>();
  readonly #unsignalled = new Set<PartyBot>();
  readonly #network: Required<Network>;
  readonly #running = new Set<PartyBot>();
  readonly #connected = new Set<PartyBot>();
  #inFlight: { atMs: number; to: PartyBot; value: unknown }[] = [];

  constructor(network: Network) {
    this.#network = { loss: 0, repeats: 0, maxLatencyMs: 0, frameMs: 1000 / 60, ...network };
    this.random = randomStream(network.seed);
  }

  connect(bot: PartyBot): void {
    this.#running.add(bot);
    this.#connected.add(bot);
    this.#unsignalled.delete(bot);
    this.#publishPresence(2);
  }

  /** The bot goes on playing, unheard. */
  disconnect(bot: PartyBot): void {
    bot.room.setPresent([], this.nowMs);
    if (this.#connected.delete(bot)) this.#publishPresence(1);
  }

  /** Nothing reaches the bot or leaves it, and neither it nor presence knows until `disconnect`. */
  loseSignal(bot: PartyBot): void {
    this.#unsignalled.add(bot);
  }

  /** The bot stops, as on a locked phone, while presence still lists it. */
  freeze(bot: PartyBot): void {
    this.#running.delete(bot);
  }

  /** The bot stops and drops off the channel, with no goodbye. */
  kill(bot: PartyBot): void {
    this.freeze(bot);
    this.disconnect(bot);
  }

  /** Hands a value to everyone, as a stranger on the channel could. */
  inject(value: unknown): void {
    for (const bot of this.#connected) bot.room.hear(value, this.nowMs);
  }

  /** Runs frames until `done`, and says whether that came within `limitMs`. */
  runUntil(done: () => unknown, limitMs: number): boolean {
    const endMs = this.nowMs + limitMs;
    while (!done()) {
      if (this.nowMs >= endMs) return false;
      this.#frame();
    }
    return true;
  }

  runFor(ms: number): void {
    this.runUntil(() => false, ms);
  }

  /** Billed messages a second, over the dearest minute. */
  peakRate(): number {
    let peak = 0, total = 0, first = 0;
    for (const { atMs, cost } of this.bill) {
      for (total += cost; this.bill[first].atMs <= atMs - 60_000; first++) total -= this.bill[first].cost;
      peak = Math.max(peak, total);
    }
    return peak / 60;
  }

  #frame(): void {
    this.nowMs += this.#network.frameMs;
    const arrived = this.#inFlight.filter(({ atMs }) => atMs <= this.nowMs);
    if (arrived.length > 0) this.#inFlight = this.#inFlight.filter(({ atMs }) => atMs > this.nowMs);
    for (const { to, value } of arrived) {
      if (this.#connected.has(to) && this.#running.has(to)) to.room.hear(value, this.nowMs);
    }
    for (const [bot, atMs] of this.#reopenAtMs) {
      if (atMs <= this.nowMs && this.#reopenAtMs.delete(bot)) this.connect(bot);
    }
    for (const bot of this.#running) {
      const message = bot.frame(this.nowMs);
      if (message) this.broadcast(bot, message);
    }
  }

  broadcast(from: PartyBot, message: Message): void {
    if (this.#unsignalled.has(from)) return;
    const { loss, repeats, maxLatencyMs } = this.#network;
    const value = JSON.parse(JSON.stringify(message));
    this.bill.push({ atMs: this.nowMs, cost: this.#connected.size, kind: message.type });
    for (const to of this.#connected) {
      if (to === from || this.#unsignalled.has(to) || nextFraction(this.random) < loss || this.drop(message, to)) {
        continue;
      }
      for (let copies = nextFraction(this.random) < repeats ? 2 : 1; copies > 0; copies--) {
        this.#inFlight.push({ atMs: this.nowMs + nextInt(this.random, 0, maxLatencyMs), to, value });
      }
    }
    if (!this.rate?.exceededAfter(this.#connected.size, this.nowMs)) return;
    for (const to of [...this.#connected]) if (to !== from) this.#shutDown(to);
  }

  #shutDown(bot: PartyBot): void {
    bot.room.noteOverload(this.nowMs);
    this.disconnect(bot);
    this.closuresAtMs.push(this.nowMs);
    this.#reopenAtMs.set(bot, this.nowMs + OVERLOAD_REOPEN_MS * (1 + nextFraction(this.random)));
  }

  /** `extra` is the call itself and, for someone joining, the list that they are sent. */
  #publishPresence(extra: number): void {
    this.bill.push({ atMs: this.nowMs, cost: this.#connected.size + extra, kind: "presence" });
    const ids = [...new Set([...this.#connected].map(({ room }) => room.id))];
    for (const bot of this.#connected) if (!this.#unsignalled.has(bot)) bot.room.setPresent(ids, this.nowMs);
  }
}
