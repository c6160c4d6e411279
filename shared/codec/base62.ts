/** Codes and links use letters and digits only, as chat apps eat `_`, `-` and a final dot. */
const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
export const BASE = 62;
/** A number of any size is written in this base. The digits above it say that more follow. */
const HALF_BASE = 31;
const MAX_NUMBER_DIGITS = 7;

export function characterOf(digit: number): string {
  return ALPHABET[digit];
}

/** The digit at `index` in a text of letters and digits. Every text is followed by endless zeros. */
export function digitAt(text: string, index: number): number {
  if (index >= text.length) return 0;
  const code = text.charCodeAt(index);
  return code - (code > 96 ? 61 : code > 64 ? 55 : 48);
}

/** The last `width` digits of `value`, highest first. */
export function writeFixed(value: number, width: number): string {
  return width === 0 ? "" : writeFixed(Math.floor(value / BASE), width - 1) + ALPHABET[value % BASE];
}

/** A number in as few characters as it needs, lowest digit first. */
export function writeNumber(value: number): string {
  if (value < HALF_BASE) return ALPHABET[value];
  return ALPHABET[HALF_BASE + value % HALF_BASE] + writeNumber(Math.floor(value / HALF_BASE));
}

export function trimZeros(text: string): string {
  let end = text.length;
  while (text[end - 1] === "0") end--;
  return text.slice(0, end);
}

export class Reader {
  #index = 0;

  constructor(private readonly text: string) {}

  get hasMore(): boolean {
    return this.#index < this.text.length;
  }

  digit(): number {
    return digitAt(this.text, this.#index++);
  }

  fixed(width: number): number {
    let value = 0;
    while (width-- > 0) value = value * BASE + this.digit();
    return value;
  }

  number(): number {
    let value = 0;
    for (let digits = 0, scale = 1; digits < MAX_NUMBER_DIGITS; digits++, scale *= HALF_BASE) {
      const digit = this.digit();
      value += digit % HALF_BASE * scale;
      if (digit < HALF_BASE) break;
    }
    return value;
  }
}
