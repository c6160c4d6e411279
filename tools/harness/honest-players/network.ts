import { setImmediate } from "node:timers/promises";
import { TIMEOUT_MS } from "../../../client/device/time-limit.ts";
import type { ApiResult } from "../../../shared/api/client.ts";
import type { Noise } from "../../autopilot/pilot.ts";

const MEDIAN_DELAY_MS = 300;
/** Delays are log-normal: with this, one in a hundred takes over 3 s, each way. */
const DELAY_SPREAD = 1;
const LOSS_EACH_WAY = 0.05;
const SERVER_FAULTS = 0.03;

const UNREACHABLE = { ok: false, error: { status: 0, code: "unreachable", message: "" } } as const;
const SERVER_FAULT = { ok: false, error: { status: 546, code: "bad_answer", message: "" } } as const;

/** A poor mobile network. It moves the clock that it is given, which is the server's. */
export class Network {
  /** Until then nothing gets through, and requests hang rather than fail. */
  downUntilMs = 0;
  /** Until then the server is not running. */
  serverDownUntilMs = 0;
  readonly #time: { nowMs: number };
  readonly #noise: Noise;
  #due: { atMs: number; happen(): unknown }[] = [];

  constructor(time: { nowMs: number }, noise: Noise) {
    this.#time = time;
    this.#noise = noise;
  }

  get nowMs(): number {
    return this.#time.nowMs;
  }

  call<Value>(handle: () => Promise<ApiResult<Value>>): Promise<ApiResult<Value>> {
    return new Promise((resolve) => {
      this.#due.push({ atMs: this.nowMs + TIMEOUT_MS, happen: () => resolve(UNREACHABLE) });
      this.#carry(async () => {
        const fails = this.#noise.fraction() < SERVER_FAULTS || this.nowMs < this.serverDownUntilMs;
        const answer = fails ? SERVER_FAULT : await handle();
        this.#carry(() => resolve(answer));
      });
    });
  }

  async pass(ms: number): Promise<void> {
    this.#time.nowMs += ms;
    const happening = this.#due.filter(({ atMs }) => atMs <= this.nowMs);
    if (happening.length === 0) return;
    this.#due = this.#due.filter(({ atMs }) => atMs > this.nowMs);
    for (const { happen } of happening) await happen();
    // Lets the client hear of it before more time passes.
    await setImmediate();
  }

  #carry(arrive: () => unknown): void {
    if (this.nowMs < this.downUntilMs || this.#noise.fraction() < LOSS_EACH_WAY) return;
    const atMs = this.nowMs + MEDIAN_DELAY_MS * Math.exp(this.#noise.normal(DELAY_SPREAD));
    this.#due.push({ atMs, happen: () => this.nowMs >= this.downUntilMs && arrive() });
  }
}
