// A Reed-Solomon code over the integers modulo a prime. A block is six checks of two characters each, then data.
// Symbol number x (from 1) adds symbol * x^k to the k-th of six sums, and the checks bring every sum to zero.
// Zeros add nothing, so a character lost from the end is repaired like any other, and no length is needed.
import { BASE, characterOf, digitAt, Reader, writeFixed } from "./base62.ts";

/** The repair characters before each block of a sealed text. */
const CHECK_LENGTH = 12;
const CHECKS = CHECK_LENGTH / 2;
export const MAX_REPAIRS = CHECKS / 2;
/** The largest prime that fits in two characters. */
const PRIME = 3833;
const BLOCK_DATA_LENGTH = 3800;

export interface Repaired {
  data: string;
  /** How many symbols were wrong. */
  repairs: number;
}

export function protect(data: string): string {
  let text = "";
  for (let start = 0; start < data.length; start += BLOCK_DATA_LENGTH) {
    const block = data.slice(start, start + BLOCK_DATA_LENGTH);
    const checks = findCorrections(range(CHECKS, (index) => index + 1), sumsOf("0".repeat(CHECK_LENGTH) + block));
    text += checks.map((check) => writeFixed(check, 2)).join("") + block;
  }
  return text;
}

/** The data of a protected text, unless a block is seen to have more than `MAX_REPAIRS` wrong symbols. */
export function repair(text: string): Repaired | undefined {
  const whole = { data: "", repairs: 0 };
  for (let start = 0; start < text.length; start += CHECK_LENGTH + BLOCK_DATA_LENGTH) {
    const block = repairBlock(text.slice(start, start + CHECK_LENGTH + BLOCK_DATA_LENGTH));
    if (!block) return;
    whole.data = whole.data.padEnd(start / (CHECK_LENGTH + BLOCK_DATA_LENGTH) * BLOCK_DATA_LENGTH, "0") + block.data;
    whole.repairs += block.repairs;
  }
  return whole;
}

function repairBlock(block: string): Repaired | undefined {
  let data = block.slice(CHECK_LENGTH);
  const sums = sumsOf(block);
  if (sums.every((sum) => sum === 0)) return { data, repairs: 0 };

  const positions = findWrongPositions(sums, CHECKS + Math.min(data.length + MAX_REPAIRS, BLOCK_DATA_LENGTH));
  if (!positions) return;
  for (const [nth, correction] of findCorrections(positions, sums).entries()) {
    const index = positions[nth] - CHECKS - 1;
    if (index < 0) continue;
    const digit = (digitAt(data, index) + correction) % PRIME;
    if (digit >= BASE) return;
    data = data.slice(0, index).padEnd(index, "0") + characterOf(digit) + data.slice(index + 1);
  }
  return { data, repairs: positions.length };
}

function sumsOf(block: string): number[] {
  const reader = new Reader(block);
  const sums = range(CHECKS, () => 0);
  for (let position = 1; position <= Math.max(CHECKS, block.length - CHECKS); position++) {
    let term = position <= CHECKS ? reader.fixed(2) : reader.digit();
    for (let power = 0; power < CHECKS; power++, term = term * position % PRIME) sums[power] += term;
  }
  return sums.map((sum) => sum % PRIME);
}

/** Peterson's method: the wrong positions are the roots of the longest recurrence that the sums determine. */
function findWrongPositions(sums: number[], lastPosition: number): number[] | undefined {
  for (let count = MAX_REPAIRS; count > 0; count--) {
    const factors = solve(range(count, (row) => sums.slice(row, row + count + 1)));
    if (!factors) continue;
    const positions = [];
    for (let position = 1; position <= lastPosition; position++) {
      let value = 1;
      for (let power = count - 1; power >= 0; power--) value = (value * position + factors[power]) % PRIME;
      if (value === 0) positions.push(position);
    }
    return positions.length === count ? positions : undefined;
  }
}

/** What to add to the symbols at `positions` to cancel the sums. Distinct positions always have an answer. */
function findCorrections(positions: number[], sums: number[]): number[] {
  return solve(positions.map((_, power) => [...positions.map((position) => raise(position, power)), sums[power]]))!;
}

/** The unknowns u for which row[0] * u[0] + … + row[n - 1] * u[n - 1] + row[n] is 0 in every row, if only one set is. */
function solve(rows: number[][]): number[] | undefined {
  for (let column = 0; column < rows.length; column++) {
    const found = rows.findIndex((row, index) => index >= column && row[column] !== 0);
    if (found < 0) return;
    [rows[column], rows[found]] = [rows[found], rows[column]];
    const scale = inverse(rows[column][column]);
    const pivot = rows[column].map((value) => value * scale % PRIME);
    rows = rows.map((row, index) =>
      index === column ? pivot : row.map((value, at) => (value + (PRIME - row[column]) * pivot[at]) % PRIME)
    );
  }
  return rows.map((row) => (PRIME - row[rows.length]) % PRIME);
}

function raise(value: number, power: number): number {
  return power === 0 ? 1 : value * raise(value, power - 1) % PRIME;
}

function inverse(value: number): number {
  return value === 1 ? 1 : (PRIME - Math.floor(PRIME / value)) * inverse(PRIME % value) % PRIME;
}

function range<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}
