import { resolve } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { games } from "../../shared/games/registry.ts";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export const uint32 = wholeNumber(0, 0xffff_ffff);

export function seconds(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Expected a number of seconds, such as 30 or 2.5.");
}

export function gameOption(): Option {
  return new Option("--game <game>", "which game").choices(games.map((game) => game.id));
}

/** A path as the user meant it: `deno task` moves to the project's root, and leaves their folder in INIT_CWD. */
export function userPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}
