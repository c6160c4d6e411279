import { kickflipAutopilot } from "./kickflip.ts";
import type { Autopilot } from "./pilot.ts";
import { snakeAutopilot } from "./snake/pilot.ts";

export const autopilots: readonly Autopilot[] = [kickflipAutopilot, snakeAutopilot];
