import { kickflipAutopilot } from "./kickflip.ts";
import type { Autopilot } from "./pilot.ts";

export const autopilots: readonly Autopilot[] = [kickflipAutopilot];
