// How codes and cards name a game: by its id, or by its index in the list of release 0.1.0 if it had one.
import type { Catalogue } from "../engine/catalogue.ts";
import type { Game } from "../engine/game.ts";
import { fail, ok, type Result } from "../engine/result.ts";
import { characterOf, type Reader, writeNumber } from "./base62.ts";

/** Instead of an index in the list, this says that the id follows. Release 0.1.0 takes it for a newer version. */
const ID_FOLLOWS = 30;
const MAX_ID_LENGTH = 20;

export type GameName = string | number;

export function writeGameName({ id, listedAt }: Game): string {
  return listedAt === undefined ? writeNumber(ID_FOLLOWS) + writeNumber(id.length) + id : writeNumber(listedAt);
}

export function readGameName(reader: Reader): GameName {
  const index = reader.number();
  if (index !== ID_FOLLOWS) return index;
  return Array.from({ length: Math.min(reader.number(), MAX_ID_LENGTH) }, () => characterOf(reader.digit())).join("");
}

/** The newest version of the game that has this name. */
export function findNamedGame(catalogue: Catalogue, name: GameName): Result<Game, "unknown_game"> {
  const named = catalogue.versions.find(({ id, listedAt }) => name === id || name === listedAt);
  if (named) return ok(catalogue.gameOf({ game: named.id }));
  const which = typeof name === "string" ? `the game "${name}", which` : "a game that";
  const known = catalogue.newest.map(({ title }) => title).join(", ");
  return fail("unknown_game", `This is for ${which} this site does not have. It has ${known}.`);
}
