import { fillBox, NAVY, YELLOW } from "../../client/games/paint.ts";
import { chime } from "../../client/games/tones.ts";
import type { GameView } from "../../client/games/view.ts";
import { GameEvent } from "../../shared/engine/game.ts";
import { CELLS, coin, type CoinState, LEFT, RIGHT } from "./rules.ts";

export const coinView: GameView<CoinState> = {
  game: coin,
  title: "Coin",
  emoji: "🪙",
  howTo: { touch: "Swipe towards the coin.", keyboard: "Left and right to reach the coin." },
  controls: {
    keys: { ArrowLeft: LEFT, ArrowRight: RIGHT },
    directions: { up: RIGHT, down: LEFT, left: LEFT, right: RIGHT },
  },
  cues: [{ events: GameEvent.Scored, tones: [chime(988, 120, 0)] }],
  createScene: () => ({
    onEvents() {},
    draw({ context, width, height, safe }, { lead, ghosts, alpha }) {
      const size = safe.width / CELLS, y = safe.y + safe.height / 2;
      fillBox(context, NAVY, 0, 0, width, height);
      fillBox(context, YELLOW, safe.x + lead.current.coin * size, y, size, size);
      for (const { previous, current, colour, ghost } of [...ghosts, lead]) {
        const cell = previous.dot + (current.dot - previous.dot) * alpha;
        fillBox(context, ghost ? colour + "60" : colour, safe.x + cell * size, y, size, size);
      }
    },
  }),
};
