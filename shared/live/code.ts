import { fail, ok, type Result } from "../engine/result.ts";

/** No vowels, so no words, and nothing that is easily taken for a digit or for another letter. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${LETTERS}]{${CODE_LENGTH}}$`);
const MAX_PASTED_LENGTH = 2000;

/** One of 64 million codes, from a random 32-bit number. */
export function makeRoomCode(random: number): string {
  const digits = random.toString(LETTERS.length).padStart(CODE_LENGTH, "0").slice(-CODE_LENGTH);
  return Array.from(digits, (digit) => LETTERS[parseInt(digit, LETTERS.length)]).join("");
}

/** A room's code from the code or its link, as typed or pasted: any case, with spaces or punctuation. */
export function parseRoomCode(text: string): Result<string, "bad_code"> {
  const compact = text.slice(0, MAX_PASTED_LENGTH).normalize("NFKC").replace(/[\s\p{Cf}]/gu, "").toUpperCase();
  const code = new RegExp(`[?&;]ROOM=([A-Z]{${CODE_LENGTH}})`).exec(compact)?.[1] ??
    compact.replace(/[\p{P}\p{S}]/gu, "");
  if (CODE.test(code)) return ok(code);
  return fail("bad_code", `A room code is ${CODE_LENGTH} letters, with no vowels or digits, such as BCD FGH.`);
}
