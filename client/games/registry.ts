import { kickflipView } from "./kickflip/view.ts";
import { snakeView } from "./snake/view.ts";
import type { GameView } from "./view.ts";

export const views: readonly GameView[] = [kickflipView, snakeView];

export function findView(gameId: string | undefined): GameView | undefined {
  return views.find((view) => view.game.id === gameId);
}
