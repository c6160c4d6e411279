// Where a sealed text may lie in what someone pasted. Guessing is safe, as only the right guess unseals.
import { MAX_REPAIRS } from "./repair.ts";

const NOT_A_DIGIT = /[^0-9A-Za-z]/gu;
/** What may have been put inside a code, rather than in place of a character: nothing, line breaks, any spacing. */
const INSERTIONS = [/^$/, /^[\r\n]/, /^[\s\p{Cf}+]|^-[\r\n]/u];
/** A line break with its indent and quote marks, or any other one character that is no letter or digit, or the end. */
const INTERRUPTION = /-?[\r\n][\s>]{0,40}|[^0-9A-Za-z]|$/gu;
const MAX_INSERTIONS_IN_A_ROW = 20;

/** Likeliest first: the values of a link's parameters, the very start, then each word, longest first. */
export function* startsIn(text: string): Generator<number> {
  for (const { index } of text.matchAll(/=/g)) yield index + 1;
  yield 0;
  const words = [...text.matchAll(/\S+/g), ...text.matchAll(/[0-9A-Za-z]+/g)];
  const starts = new Set(words.sort((a, b) => b[0].length - a[0].length).map(({ index }) => index));
  yield* starts;
  // A code's first characters may have turned into spaces.
  for (const start of starts) for (let back = 1; back <= Math.min(start, MAX_REPAIRS); back++) yield start - back;
}

/** Each beginning of `text` that may be a whole sealed text, with a zero for any character that has been replaced. */
export function* beginningsOf(text: string): Generator<string> {
  for (const insertion of INSERTIONS) {
    let guess = "", from = 0, replaced = 0, inARow = 0;
    for (const { 0: interruption, index } of text.matchAll(INTERRUPTION)) {
      if (index > from) yield guess += text.slice(from, index);
      inARow = index > from ? 1 : inARow + 1;
      if (inARow > MAX_INSERTIONS_IN_A_ROW) break;
      from = index + interruption.length;
      if (insertion.test(interruption)) continue;
      guess += withZeros(interruption);
      if (++replaced > MAX_REPAIRS) break;
    }
  }
}

/** A text with a character put in (+1) or taken out (-1), at positions so close that repair does the rest. */
export function* slipsOf(text: string, change: 1 | -1): Generator<string> {
  for (let at = 1; at <= text.length; at += MAX_REPAIRS) {
    yield text.slice(0, at) + (change > 0 ? "0" + text.slice(at) : text.slice(at + 1));
  }
}

export function withZeros(text: string): string {
  return text.replace(NOT_A_DIGIT, "0");
}
