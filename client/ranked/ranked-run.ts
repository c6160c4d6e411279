import { type ApiClient, type ApiProblem, isTemporary } from "../../shared/api/client.ts";
import type { Run, Started } from "../../shared/api/responses.ts";
import type { Game } from "../../shared/engine/game.ts";
import { inputsBetween, sameInputs } from "../../shared/engine/inputs.ts";
import { Recorder } from "../../shared/engine/recorder.ts";
import { playMs } from "../../shared/ranked/pace.ts";
import { CHUNK_INTERVAL_MS, THRESHOLDS } from "../../shared/ranked/thresholds.ts";
import { randomUuid } from "../device/random.ts";
import type { Phase, PlayHooks } from "../play/play-session.ts";
import { type DeviceClocks, pausedMsOf, RunClock } from "./run-clock.ts";
import type { Progress, SavedRun, Ticket } from "./saved-run.ts";

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 4_000;

export interface RankedRunOptions {
  game: Game;
  ticket: Ticket;
  saved: SavedRun;
  api: Pick<ApiClient, "start" | "sendChunk">;
  clocks: DeviceClocks;
  /** Something that a screen shows has changed. */
  onChange?(): void;
}

/**
 * The client's side of a ranked run: it stores the run as it is played, sends it in chunks, and picks it up again
 * after anything. Making one takes the run from any other tab. It has no timers: call `poll` several times a second.
 */
export class RankedRun implements PlayHooks {
  /** The run to play, once the server has answered. It is replaced if the server turns out to know better. */
  recorder?: Recorder;
  /** Whether there is no more to play. */
  ended = false;
  /** The server's last word on the run. */
  run?: Run;
  /** Why the last request failed. */
  problem?: ApiProblem;
  /** Why nothing more will be sent. */
  stopped?: "settled" | "refused" | "other_tab";

  readonly #options: RankedRunOptions;
  readonly #clock: RunClock;
  readonly #tab = randomUuid();
  #maxPausedMs = THRESHOLDS.maxPausedMs;
  #mustSync = true;
  #playing = false;
  #busy = false;
  #retryAtMs = 0;
  #retryDelayMs = FIRST_RETRY_MS;

  constructor(options: RankedRunOptions) {
    this.#options = options;
    this.#clock = new RunClock(options.clocks);
    options.saved.holder.set(this.#tab);
  }

  get pauseLeftMs(): number {
    return Math.max(0, this.#maxPausedMs - this.#pausedMs);
  }

  get #pausedMs(): number {
    return pausedMsOf(this.#options.game, this.#clock.elapsedMs, this.recorder?.tick ?? 0);
  }

  mayPlay(): boolean {
    // An ended run has nothing to protect, and any tab may help to send it.
    if (!this.stopped && !this.ended && this.#options.saved.holder.get() !== this.#tab) this.#stop("other_tab");
    return !this.stopped && !this.ended;
  }

  onProgress(): void {
    const { inputs, tick, ended } = this.recorder!;
    if (this.mayPlay()) this.#options.saved.save({ inputs, tick, ended });
  }

  onPhase(phase: Phase): void {
    this.#playing = phase === "playing";
    if (phase === "ended") this.#end();
    this.poll();
  }

  poll(): void {
    this.mayPlay();
    if (this.#clock.mayHaveSlept()) this.#mustSync = true;
    if (this.recorder && this.pauseLeftMs === 0) this.#end();
    if (this.stopped || this.#busy || this.#options.clocks.steadyMs() < this.#retryAtMs) return;
    if (this.#mustSync) this.#request(this.#sync());
    else if (this.#chunkIsDue()) this.#request(this.#sendChunk());
  }

  #chunkIsDue(): boolean {
    const unsentMs = playMs(this.#options.game, this.recorder!.tick - this.run!.ticks);
    return this.ended || (this.#playing ? unsentMs >= CHUNK_INTERVAL_MS : unsentMs > 0);
  }

  async #request(request: Promise<ApiProblem | undefined>): Promise<void> {
    this.#busy = true;
    this.problem = await request;
    this.#busy = false;
    if (this.problem) {
      this.#retryAtMs = this.#options.clocks.steadyMs() + (this.problem.retryAfterMs ?? this.#retryDelayMs);
    }
    this.#retryDelayMs = this.problem ? Math.min(this.#retryDelayMs * 2, SLOWEST_RETRY_MS) : FIRST_RETRY_MS;
    this.#options.onChange?.();
    this.poll();
  }

  /** Starting with a known attempt returns the same run, with the server's clock and what it has so far. */
  async #sync(): Promise<ApiProblem | undefined> {
    const { api, game, ticket, clocks } = this.#options;
    const askedAtMs = clocks.steadyMs();
    this.#mustSync = false;
    const started = await api.start(game.id, ticket.day, { attempt: ticket.attempt, rules: ticket.rules });
    if (!started.ok) {
      this.#mustSync = true;
      if (!isTemporary(started.error) && started.error.status !== 401) this.#finish("refused");
      return started.error;
    }
    this.#clock.set(started.value.elapsedMs, askedAtMs);
    this.#maxPausedMs = started.value.thresholds.maxPausedMs;
    this.mayPlay();
    if (this.stopped) return;
    this.#catchUp(started.value);
    this.#accept(started.value.run);
  }

  /** Goes on from this device's progress if that extends the server's, and otherwise from the server's. */
  #catchUp({ run, seed, inputs }: Started): void {
    const { game, ticket, saved, clocks } = this.#options;
    const stored = saved.load();
    const own: Progress = this.recorder ?? stored;
    const extendsServer = (this.run?.id ?? ticket.runId) === run.id && own.tick >= run.ticks &&
      sameInputs(inputsBetween(own.inputs, 0, run.ticks), inputs);
    if (extendsServer && this.recorder) return;

    const progress = extendsServer ? own : { inputs, tick: run.ticks, ended: false };
    this.recorder = new Recorder(game, { seed, rules: ticket.rules }, progress.inputs).seek(progress.tick);
    this.ended = progress.ended || this.recorder.ended;
    this.#playing = false;
    saved.save(progress);
    saved.ticket.set({ ...ticket, runId: run.id, beganAtMs: clocks.wallMs() - this.#clock.elapsedMs });
  }

  async #sendChunk(): Promise<ApiProblem | undefined> {
    const { id, ticks: from } = this.run!;
    const { inputs, tick: to } = this.recorder!;
    const sent = await this.#options.api.sendChunk(id, {
      attempt: this.#options.ticket.attempt,
      from,
      to,
      inputs: inputsBetween(inputs, from, to),
      pausedMs: this.#pausedMs,
      final: this.ended,
    });
    if (sent.ok) this.#accept(sent.value.run);
    // A refusal means that the two sides disagree about the run, and a sync settles that.
    if (sent.ok ? sent.value.run.ticks > this.recorder!.tick : !isTemporary(sent.error)) this.#mustSync = true;
    return sent.ok ? undefined : sent.error;
  }

  #accept(run: Run): void {
    this.run = run;
    if (run.status !== "playing") this.#finish("settled");
  }

  #end(): void {
    if (!this.mayPlay()) return;
    const { inputs, tick } = this.recorder!;
    this.#options.saved.save({ inputs, tick, ended: true });
    this.ended = true;
    this.#options.onChange?.();
  }

  #finish(reason: "settled" | "refused"): void {
    const { saved, ticket } = this.#options;
    if (saved.ticket.get()?.attempt === ticket.attempt) saved.clear();
    this.ended = true;
    this.#stop(reason);
  }

  #stop(reason: RankedRun["stopped"]): void {
    this.stopped = reason;
    this.#options.onChange?.();
  }
}
