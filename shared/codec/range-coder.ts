// An arithmetic coder that works in base 62, on integers that a double holds exactly.
import { BASE, characterOf, type Reader } from "./base62.ts";

const WINDOW_DIGITS = 8;
/** 62^7 and 62^8. */
const MIN_RANGE = 3_521_614_606_208;
const FULL_RANGE = MIN_RANGE * BASE;
/** Held back, so that every symbol has some width whatever its chance, and however that is rounded. */
const RESERVE = 0x100_0000;
/** Where the search for a symbol starts. It is near a usual gap, and changes nothing but the speed. */
const FIRST_PROBE = 64;

/** Predicts a symbol: a whole number from 1 up. */
export interface Model {
  /** The chance that the symbol is greater than this one. It never rises as the symbol does. */
  chanceAbove(symbol: number): number;
}

/** Where a symbol's part of `range` ends, and the next one's starts. The last takes all that the others leave. */
function endOf(symbol: number, model: Model, last: number, range: number): number {
  if (symbol === 0) return 0;
  if (symbol >= last) return range;
  return Math.floor((1 - model.chanceAbove(symbol)) * (range - RESERVE)) + 2 * symbol;
}

export class RangeEncoder {
  readonly #digits: number[] = [];
  #low = 0;
  #range = FULL_RANGE;

  /** Writes a symbol from 1 to `last`. */
  write(model: Model, last: number, symbol: number): void {
    const start = endOf(symbol - 1, model, last, this.#range);
    this.#range = endOf(symbol, model, last, this.#range) - start;
    this.#low += start;
    for (; this.#range < MIN_RANGE; this.#range *= BASE) this.#shift();
  }

  /** The value in the final range that ends in the most zeros. */
  finish(): string {
    let unit = FULL_RANGE;
    while ((unit - this.#low % unit) % unit >= this.#range) unit /= BASE;
    this.#low += (unit - this.#low % unit) % unit;
    for (let count = 0; count < WINDOW_DIGITS; count++) this.#shift();
    return this.#digits.map(characterOf).join("");
  }

  #shift(): void {
    const digits = this.#digits;
    const rest = this.#low % MIN_RANGE;
    digits.push((this.#low - rest) / MIN_RANGE);
    this.#low = rest * BASE;
    for (let index = digits.length - 1; digits[index] >= BASE; index--) {
      digits[index] -= BASE;
      digits[index - 1]++;
    }
  }
}

export class RangeDecoder {
  readonly #reader: Reader;
  /** How far into the range the written value lies. */
  #offset: number;
  #range = FULL_RANGE;

  constructor(reader: Reader) {
    this.#reader = reader;
    this.#offset = reader.fixed(WINDOW_DIGITS);
  }

  read(model: Model, last: number): number {
    // The symbol lies above `below`, and is `symbol` at most. The search doubles until it overshoots, then halves.
    let below = 0, start = 0, symbol = last, end = this.#range;
    while (symbol - below > 1) {
      const probe = Math.min(2 * below + FIRST_PROBE, (below + symbol) >> 1);
      const edge = endOf(probe, model, last, this.#range);
      if (this.#offset < edge) {
        symbol = probe;
        end = edge;
      } else {
        below = probe;
        start = edge;
      }
    }
    this.#range = end - start;
    this.#offset -= start;
    for (; this.#range < MIN_RANGE; this.#range *= BASE) this.#offset = this.#offset * BASE + this.#reader.digit();
    return symbol;
  }
}
