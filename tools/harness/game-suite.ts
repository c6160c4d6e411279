import type { GameView } from "../../client/view/view.ts";
import type { GameAutopilot } from "../autopilot/pilot.ts";
import { suiteFor } from "../check/game-suite.ts";

/** Makes a test of each of the checks that `ghostlap check` runs. */
export function testGame(autopilot: GameAutopilot, view: GameView): void {
  const { rules, others } = suiteFor(view, autopilot);
  for (const { expectation, run } of [...rules, ...others]) {
    Deno.test(`${view.game.id} ${view.game.rules}: ${expectation}`, run);
  }
}
