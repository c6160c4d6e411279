// A link's query is up to three sealed parts, `c=CARD&w=CREW&g=CODE`. The card comes first, so a cut takes it last.
import { fail, ok, type Result } from "../engine/result.ts";
import { Reader, writeNumber } from "./base62.ts";
import { beginningsOf, spellingsOf, startsIn, withZeros } from "./guesses.ts";
import { seal, unseal, type Unsealed } from "./seal.ts";

/** Several times the code of a longest run with a random input on every tick. */
export const MAX_PASTE_LENGTH = 100_000;
/** The search gives up after checking this many characters, counting `GUESS_COST` more for each guess. */
const SEARCH_BUDGET = 3_000_000;
const GUESS_COST = 300;
const MAX_CARD_LENGTH = 700;
const SEPARATOR_LENGTH = "&g=".length;
/** A body's first character says which part it is. A ghost code has its version there. */
const CARD_TAG = "y";
const CREW_TAG = "z";
const FIRST_LINK = /\/c\/\?c=.*?(?=\/c\/\?c=|$)/s;
const QUERY_AFTER_SEPARATOR = /\/c\/\?..(.*)/su;
/** As much of the code as arrived: up to a space, or a parameter that someone added. */
const CODE_PARAMETER = /[&;]g=(.*?)(?: |&[\w;]{1,40}=|$)/s;

export interface Parts {
  card?: Reader;
  crew?: Reader;
  code?: Unsealed;
  /** Why there is no code, when the card says that one was sent. */
  codeFault?: "damaged" | "cut_short";
}

type Found = Partial<Record<"card" | "crew" | "code", Unsealed>>;

export function joinParts(card: string, crew: string, code: string): string {
  const sealedCrew = crew && seal(CREW_TAG + crew);
  const sealedCard = seal(CARD_TAG + writeNumber(sealedCrew.length) + writeNumber(code.length) + card);
  return `c=${sealedCard}${crew && `&w=${sealedCrew}`}${code && `&g=${code}`}`;
}

/** Whatever can be unsealed of the first link in a text, or of a bare code. */
export function findParts(pasted: string): Result<Parts, "too_long"> {
  if (pasted.length > MAX_PASTE_LENGTH) {
    return fail("too_long", `A code or link has at most ${MAX_PASTE_LENGTH} characters, not ${pasted.length}.`);
  }
  const texts = Array.from(spellingsOf(pasted), (text) => FIRST_LINK.exec(text)?.[0] ?? text);
  const { card, crew, code } = search(texts);
  const { fields, codeLength } = card ? openCard(card) : { fields: undefined, codeLength: 0 };
  const parts: Parts = { card: fields, crew: crew && new Reader(crew.body.slice(1)), code };
  if (codeLength > 0 && !code) {
    const arrived = CODE_PARAMETER.exec(texts.at(-1)!)?.[1].trimEnd().length ?? 0;
    parts.codeFault = arrived < codeLength ? "cut_short" : "damaged";
  }
  return ok(parts);
}

function openCard(card: Unsealed): { crewLength: number; codeLength: number; fields: Reader } {
  const fields = new Reader(card.body.slice(1));
  return { crewLength: fields.number(), codeLength: fields.number(), fields };
}

function search(texts: string[]): Found {
  const found: Found = {};
  const mayBeLink = texts.some((text) => /[?=]/.test(text));
  let budget = SEARCH_BUDGET;
  for (const guesses of guessesByPlace(texts, found)) {
    for (const guess of guesses) {
      if ((budget -= guess.length + GUESS_COST) < 0) return found;
      const part = unseal(guess);
      if (!part) continue;
      const kind = part.body[0] === CARD_TAG ? "card" : part.body[0] === CREW_TAG ? "crew" : "code";
      // A guess that stops a little short also unseals, but an undamaged code must not be taken for a repaired one.
      if (part.repairs < (found[kind]?.repairs ?? Infinity)) found[kind] = part;
      if (part.repairs === 0) break;
    }
    if (isComplete(found, mayBeLink) || (budget -= GUESS_COST) < 0) break;
  }
  return found;
}

function* guessesByPlace(texts: string[], found: Found): Generator<Iterable<string>> {
  for (const text of texts) {
    for (const start of startsIn(text)) yield beginningsOf(text.slice(start));
  }
  // When the separators themselves are damaged, the parts are still where the card's lengths put them.
  for (const text of texts) {
    const query = withZeros(QUERY_AFTER_SEPARATOR.exec(text)?.[1] ?? "");
    for (let end = 1; !found.card && end <= Math.min(query.length, MAX_CARD_LENGTH); end++) {
      yield [query.slice(0, end)];
    }
    if (!found.card) continue;
    const { crewLength, codeLength } = openCard(found.card);
    let start = seal(found.card.body).length + SEPARATOR_LENGTH;
    for (const length of [crewLength, codeLength].filter(Boolean)) {
      yield [query.slice(start, start + length)];
      start += length + SEPARATOR_LENGTH;
    }
  }
}

function isComplete({ card, crew, code }: Found, mayBeLink: boolean): boolean {
  if (!card) return code !== undefined && !mayBeLink;
  const { crewLength, codeLength } = openCard(card);
  return (crewLength === 0 || crew !== undefined) && (codeLength === 0 || code !== undefined);
}
