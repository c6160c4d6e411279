import { type AppOptions, createApp } from "../../../functions/api/app.ts";
import type { Queries, Store } from "../../../functions/api/store/store.ts";
import type { Dice } from "./dice.ts";

/** Of statements, half failing before they run and half after, as when a connection drops before the reply. */
const DATABASE_ERROR_RATE = 0.04;

/**
 * One instance of the function, with its own memory, that stops before each statement or transaction until it is
 * stepped. Stepping several in a seeded order makes their requests race, the same way every time.
 */
export class Isolate {
  readonly app: ReturnType<typeof createApp>;
  /** Whether the current request has met a database error. */
  wasFaulted = false;
  readonly #waiting: (() => Promise<void>)[] = [];
  #stopped = Promise.withResolvers<undefined>();
  #mayFault = true;
  #answer?: Promise<Response>;

  constructor(options: AppOptions, private readonly dice: Dice) {
    const { store } = options;
    const unreliable = (queries: Queries): Queries => ({
      query: (sql, parameters) => this.#unreliably(() => queries.query(sql, parameters)),
      script: (sql) => this.#unreliably(() => queries.script(sql)),
    });
    const stepped: Store = {
      query: (sql, parameters) => this.#onStep(() => unreliable(store).query(sql, parameters)),
      script: (sql) => this.#onStep(() => unreliable(store).script(sql)),
      transaction: (work) =>
        this.#onStep(() => this.#unreliably(() => store.transaction((inside) => work(unreliable(inside))))),
      close: () => Promise.resolve(),
    };
    this.app = createApp({ ...options, store: stepped });
  }

  /** Takes on a request, which `send` hands to `app`. Like `step`, it gives the response if that is ready. */
  begin(send: () => Promise<Response>, mayFault = true): Promise<Response | undefined> {
    this.wasFaulted = false;
    this.#mayFault = mayFault;
    this.#stopped = Promise.withResolvers();
    // Work that went on after the last answer may be what this request waits for.
    if (this.#waiting.length > 0) this.#stopped.resolve(undefined);
    return this.#untilStopped(() => void (this.#answer = send()));
  }

  step(): Promise<Response | undefined> {
    this.#stopped = Promise.withResolvers();
    return this.#untilStopped(async () => {
      for (const run of this.#waiting.splice(0)) await run();
    });
  }

  /** The database's driver draws random numbers too, at no fixed times. So all that a step draws is one number. */
  async #untilStopped(work: () => void | Promise<void>): Promise<Response | undefined> {
    const { random } = Math;
    const drawn = this.dice.fraction();
    Math.random = () => drawn;
    try {
      await work();
      return await Promise.race([this.#answer, this.#stopped.promise]);
    } finally {
      Math.random = random;
    }
  }

  #onStep<Value>(job: () => Promise<Value>): Promise<Value> {
    this.#stopped.resolve(undefined);
    return new Promise((resolve, reject) => this.#waiting.push(() => job().then(resolve, reject)));
  }

  async #unreliably<Value>(job: () => Promise<Value>): Promise<Value> {
    const luck = this.dice.fraction();
    if (luck >= DATABASE_ERROR_RATE || !this.#mayFault) return job();
    this.wasFaulted = true;
    if (luck < DATABASE_ERROR_RATE / 2) await job();
    throw new Error("The connection to the database was lost.");
  }
}
