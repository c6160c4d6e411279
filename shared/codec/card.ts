// A link's card: where the challenge is and who sent it. A later version may add fields at the end, and change none.
import type { Catalogue } from "../engine/catalogue.ts";
import type { Game } from "../engine/game.ts";
import { ok, type Result } from "../engine/result.ts";
import { type Reader, writeFixed, writeNumber } from "./base62.ts";
import type { CourseRef } from "./course-ref.ts";
import { type Member, readMember, writeMember } from "./crew.ts";
import { findNamedGame, readGameName, writeGameName } from "./game-name.ts";
import { faulty, SEED_LENGTH } from "./ghost-reader.ts";

export interface Card {
  courseRef: CourseRef;
  /** With the score to beat. */
  sender: Member;
}

const KINDS = ["free", "warm-up", "closed-daily", "ranked"] as const;
const UUID_WORDS = 4;

export function writeCard(game: Game, { courseRef, sender }: Card): string {
  const { kind } = courseRef;
  let text = writeNumber(KINDS.indexOf(kind)) + writeGameName(game) + writeNumber(game.rules);
  if (kind !== "free") text += writeNumber(courseRef.day);
  if (kind === "free" || kind === "closed-daily") text += writeFixed(courseRef.seed, SEED_LENGTH);
  if (kind === "ranked") text += writeUuid(courseRef.runId);
  return text + writeMember(sender);
}

export function readCard(catalogue: Catalogue, reader: Reader): Result<Card, "newer_version" | "unknown_game"> {
  const kind = KINDS[reader.number()];
  const named = findNamedGame(catalogue, readGameName(reader));
  if (!kind) return faulty("newer_version");
  if (!named.ok) return named;
  const courseRef = readCourseRef(reader, kind, named.value.id);
  return ok({ courseRef, sender: readMember(reader) });
}

function readCourseRef(reader: Reader, kind: CourseRef["kind"], game: string): CourseRef {
  const rules = reader.number();
  if (kind === "free") return { game, rules, kind, seed: readWord(reader) };
  const day = reader.number();
  if (kind === "warm-up") return { game, rules, kind, day };
  if (kind === "closed-daily") return { game, rules, kind, day, seed: readWord(reader) };
  return { game, rules, kind, day, runId: readUuid(reader) };
}

function readWord(reader: Reader): number {
  return reader.fixed(SEED_LENGTH) >>> 0;
}

function writeUuid(uuid: string): string {
  const words = uuid.replaceAll("-", "").match(/[0-9a-f]{8}/gi);
  if (words?.length !== UUID_WORDS) throw new Error("A ranked run's id must be a UUID.");
  return words.map((word) => writeFixed(parseInt(word, 16), SEED_LENGTH)).join("");
}

function readUuid(reader: Reader): string {
  const words = Array.from({ length: UUID_WORDS }, () => readWord(reader).toString(16).padStart(8, "0"));
  return words.join("").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
