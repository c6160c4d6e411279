import type { Browser } from "puppeteer-core";
import type { Game } from "../../../shared/engine/game.ts";
import { SCREENS, Visitor } from "../../e2e/support/visitor.ts";
import { flyCrowd } from "../../film/crowd.ts";
import { openStudio } from "../../film/studio.ts";

export const CPU_SLOWDOWN = 4;
/** Late in a run, when the most is on screen: Kickflip's night, and long snakes. */
const FROM_SECONDS = 58;
const PLAY_SECONDS = 15;

/**
 * The script time of each frame of live play with 8 ghosts, on the real clock: stepping, drawing, sound and the score.
 * It runs from a cold page to the end of everybody's crash. Turning the drawing into pixels is not script.
 */
export async function frameScriptMs(browser: Browser, game: Game): Promise<number[]> {
  const seconds = FROM_SECONDS + PLAY_SECONDS;
  const cast = flyCrowd({ game: game.id, seed: 7, seconds }, seconds * game.ticksPerSecond);
  // Script does the same work at any density, and with no GPU a dense screen would starve the page of frames.
  const visitor = await Visitor.arrive(browser, { screen: { ...SCREENS.phone, deviceScaleFactor: 1 }, realTime: true });
  const { page } = visitor;
  const studio = await openStudio(page);
  const frames = await page.evaluateHandle(timeFrames);
  const tick = FROM_SECONDS * game.ticksPerSecond;
  const session = await studio.evaluateHandle((studio, cast, tick) => studio.play(cast, tick), cast, tick);
  await page.emulateCPUThrottling(CPU_SLOWDOWN);
  await visitor.click("Resume");
  await visitor.phase("playing");
  const samples = await frames.evaluate(async (frames, session) => {
    frames.clear();
    while (session.phase !== "ended") {
      // A busy machine can stall the page for long enough to pause the run.
      session.resume(performance.now());
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return [...frames.values()];
  }, session);
  await visitor.leave();
  return samples;
}

/** Runs in the page. Adds up each frame's callbacks, with the re-rendering that they queue, by the frame's time. */
function timeFrames(): Map<number, number> {
  const frames = new Map<number, number>(), request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) =>
    request((frameMs) => {
      const startMs = performance.now();
      callback(frameMs);
      queueMicrotask(() => frames.set(frameMs, (frames.get(frameMs) ?? 0) + performance.now() - startMs));
    });
  return frames;
}
