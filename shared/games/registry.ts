import type { Game } from "../engine/game.ts";
import { fail, ok, type Result } from "../engine/result.ts";
import { kickflip } from "./kickflip/rules.ts";
import { snake } from "./snake/rules.ts";

/** Every game. Ghost codes name a game by its place here, so add new ones at the end. */
export const games: readonly Game[] = [kickflip, snake];

/** The game with this id, provided that this build knows that version of its rules. */
export function findGame(id: string, rules?: number): Result<Game, "unknown_game" | "unknown_rules"> {
  const game = games.find((candidate) => candidate.id === id);
  if (!game) {
    const known = games.map((candidate) => candidate.id).join(", ");
    return fail("unknown_game", `There is no game called ${JSON.stringify(id.slice(0, 40))}. The games are: ${known}.`);
  }
  if (rules !== undefined && !(rules >= 1 && rules <= game.rules)) {
    return fail("unknown_rules", `Rules version ${rules} of ${id} is unknown here; the newest is ${game.rules}.`);
  }
  return ok(game);
}
