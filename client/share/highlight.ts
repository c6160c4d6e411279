import { GameEvent } from "../../shared/engine/game.ts";
import type { GameView } from "../view/view.ts";
import { Race } from "../stage/race.ts";
import { type Ghost, Runner } from "../stage/runner.ts";
import { preloadScene } from "../stage/scenes.tsx";

/** Trails and sparks need some frames to build up. */
const RUN_UP_FRAMES = 12;
const FRAMES_PER_SECOND = 20;

/** A still from the game's own scene: the moment of the run's last point. */
export async function drawHighlight(
  view: GameView,
  run: Ghost,
  width: number,
  height: number,
): Promise<HTMLCanvasElement> {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d")!;
  const surface = { context, width, height, pixelRatio: 2, hudHeight: 0, safe: { x: 0, y: 0, width, height } };

  const race = new Race(view, Runner.of(view.game, run));
  const lastTick = lastScoringTick(race.lead);
  const ticksPerFrame = view.game.ticksPerSecond / FRAMES_PER_SECOND;
  const firstTick = Math.max(0, Math.ceil(lastTick - RUN_UP_FRAMES * ticksPerFrame));
  race.jumpTo(firstTick);
  const scene = (await preloadScene(view, run.replay.seed))({ reducedMotion: false });
  race.observer = { onEvents: (events, runner) => scene.onEvents(events, runner), onJump() {} };
  for (let frame = 0; frame <= RUN_UP_FRAMES; frame++) {
    const alpha = race.advanceTo(Math.min(firstTick + frame * ticksPerFrame, lastTick));
    context.resetTransform();
    scene.draw(surface, { lead: race.lead, ghosts: [], alpha, nowMs: frame * 1000 / FRAMES_PER_SECOND });
  }
  return canvas;
}

/** For a run that never scored, its middle. */
function lastScoringTick(runner: Runner): number {
  let tick = Math.floor(runner.endTick / 2);
  while (!runner.ended) if (runner.step() & GameEvent.Scored) tick = runner.tick;
  return tick;
}
