// An arithmetic coder that works in base 62, on integers that a double holds exactly.
import { BASE, characterOf, type Reader } from "./base62.ts";

const WINDOW_DIGITS = 8;
/** 62^7 and 62^8. */
const MIN_RANGE = 3_521_614_606_208;
const FULL_RANGE = MIN_RANGE * BASE;
/** Held back, so that every symbol can have a width of at least 1 whatever its chance. */
const RESERVE = 0x100_0000;

/** The chances of symbols 1, 2, … They add up to 1 at most. */
export interface Model {
  chanceOf(symbol: number): number;
}

/** The next symbol's width, when `range` is shared out. */
function widthOf(model: Model, symbol: number, range: number): number {
  return Math.floor(model.chanceOf(symbol) * (range - RESERVE)) + 1;
}

export class RangeEncoder {
  readonly #digits: number[] = [];
  #low = 0;
  #range = FULL_RANGE;

  /** Writes a symbol from 1 to `last`. The last takes all the range that the others leave. */
  write(model: Model, last: number, symbol: number): void {
    let start = 0;
    for (let earlier = 1; earlier < symbol; earlier++) start += widthOf(model, earlier, this.#range);
    this.#range = symbol === last ? this.#range - start : widthOf(model, symbol, this.#range);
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
    const range = this.#range;
    let symbol = 1, start = 0, width = 0;
    for (; symbol < last; symbol++, start += width) {
      width = widthOf(model, symbol, range);
      if (this.#offset < start + width) break;
    }
    this.#range = symbol === last ? range - start : width;
    this.#offset -= start;
    for (; this.#range < MIN_RANGE; this.#range *= BASE) this.#offset = this.#offset * BASE + this.#reader.digit();
    return symbol;
  }
}
