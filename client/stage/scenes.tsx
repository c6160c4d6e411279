import type { Course } from "../../shared/engine/replay.ts";
import { twistIndexOf } from "../../shared/engine/twists.ts";
import type { CreateScene, GameView } from "../view/view.ts";
import { useLoad } from "../ui/hooks.ts";
import { Failure } from "../ui/states.tsx";

/** Each view's scenes, by twist. */
const loaded = new Map<GameView, CreateScene[]>();

/** After this, a stage shows any course with this seed's twist from its very first frame. */
export async function preloadScene(view: GameView, seed: number): Promise<CreateScene> {
  const twist = twistIndexOf(view.game, seed), { createScene } = await view.loadScene(twist);
  loaded.set(view, loaded.get(view) ?? []);
  return loaded.get(view)![twist] = createScene;
}

/** The course's drawing, once its view has loaded it, or else the `failure` to show. */
export function useScene(view: GameView, { seed }: Course) {
  const twist = twistIndexOf(view.game, seed);
  const [failed, retry] = useLoad(() => preloadScene(view, seed).then(() => false, () => true), [view, twist]);
  const failure = failed ? <Failure onRetry={retry}>The game's picture could not be loaded.</Failure> : null;
  return { createScene: loaded.get(view)?.[twist], failure };
}
