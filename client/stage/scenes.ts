import type { CreateScene, GameView } from "../games/view.ts";
import { useLoad } from "../ui/hooks.ts";

const loaded = new Map<GameView, CreateScene>();

/** After this, a stage shows the game from its very first frame. */
export async function preloadScene(view: GameView): Promise<void> {
  loaded.set(view, (await view.loadScene()).createScene);
}

/** The game's drawing code, once it has arrived. `failed` means that it will not. */
export function useScene(view: GameView): { createScene?: CreateScene; failed?: boolean } {
  const [failed] = useLoad(() => preloadScene(view).then(() => false, () => true), [view]);
  return { createScene: loaded.get(view), failed };
}
