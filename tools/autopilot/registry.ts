import { kickflipAutopilot } from "./kickflip.ts";
import type { Autopilot } from "./pilot.ts";
import { snakeAutopilot } from "./snake/pilot.ts";

export const autopilots: readonly Autopilot[] = [kickflipAutopilot, snakeAutopilot];

export function autopilotFor(gameId: string): Autopilot {
  const autopilot = autopilots.find(({ game }) => game.id === gameId);
  if (!autopilot) throw new Error(`There is no autopilot for ${JSON.stringify(gameId)}.`);
  return autopilot;
}
