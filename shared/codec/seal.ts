// The envelope of a ghost code and of each other part of a link. Its layout never changes.
import { hashText } from "../engine/hash.ts";
import { trimZeros, writeFixed } from "./base62.ts";
import { protect, repair } from "./repair.ts";

const CHECKSUM_LENGTH = 5;

export interface Unsealed {
  body: string;
  /** How many characters had to be put right. */
  repairs: number;
}

/** Puts a text of letters and digits under a checksum, and both under repair characters. */
export function seal(body: string): string {
  const trimmed = trimZeros(body);
  return protect(checksumOf(trimmed) + trimmed);
}

export function unseal(text: string): Unsealed | undefined {
  const repaired = repair(text);
  if (!repaired) return;
  const body = trimZeros(repaired.data.slice(CHECKSUM_LENGTH));
  if (repaired.data.startsWith(checksumOf(body))) return { body, repairs: repaired.repairs };
}

function checksumOf(body: string): string {
  return writeFixed(hashText(body), CHECKSUM_LENGTH);
}
