/** The part of `localStorage` that the site uses. */
export type TextStore = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Each key names its format, so a later release can find and migrate it. */
const PREFIX = "ghostlap.v1.";

/** One JSON value in the browser's storage. Where storage is blocked or full, it lasts as long as the page. */
export class Stored<Value> {
  static readonly #unsaved = new Map<string, unknown>();
  readonly #key: string;
  readonly #store?: TextStore;

  constructor(name: string, store?: TextStore) {
    this.#key = PREFIX + name;
    this.#store = store;
  }

  get(): Value | undefined {
    if (Stored.#unsaved.has(this.#key)) return Stored.#unsaved.get(this.#key) as Value;
    try {
      return JSON.parse((this.#store ?? localStorage).getItem(this.#key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** `undefined` removes the value. */
  set(value: Value | undefined): void {
    try {
      const store = this.#store ?? localStorage;
      if (value === undefined) store.removeItem(this.#key);
      else store.setItem(this.#key, JSON.stringify(value));
      Stored.#unsaved.delete(this.#key);
    } catch {
      Stored.#unsaved.set(this.#key, value);
    }
  }
}
