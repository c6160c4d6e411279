import { FLIP, FLIP_HOLD_TICKS, kickflip, type KickflipState, THRUST } from "../../../shared/games/kickflip/rules.ts";
import type { GameView } from "../view.ts";
import { cues } from "./cues.ts";

export const kickflipView: GameView<KickflipState> = {
  game: kickflip,
  title: "Kickflip",
  emoji: "🏎️",
  howTo: { touch: "Tap to fly. Hold to flip.", keyboard: "Space to fly. Hold to flip." },
  controls: {
    keys: { Space: THRUST, ArrowUp: THRUST, KeyW: THRUST },
    tap: THRUST,
    hold: { ticks: FLIP_HOLD_TICKS, action: FLIP },
  },
  cues,
  loadScene: () => import("./scene.ts"),
};
