import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene, Surface } from "../view/view.ts";
import { GHOST_CUES, playCues, prepareCues } from "../sound/cues.ts";
import { everyFrame } from "../ui/frames.ts";
import type { RaceSource } from "./race.ts";
import { useScene } from "./scenes.tsx";

/** Past this, more pixels cost battery and show nothing. */
const MAX_PIXEL_RATIO = 3;

interface StageProps {
  source: RaceSource;
  silent?: boolean;
  /** Called after each frame is drawn. */
  onFrame?(nowMs: number): void;
  /** Laid over the picture. */
  children?: ComponentChildren;
}

/** Draws a race on every frame. It fills the nearest positioned element around it. */
export function Stage(props: StageProps) {
  const { source } = props;
  const { createScene } = useScene(source.race.view, source.race.lead.playback.course);
  const canvas = useRef<HTMLCanvasElement>(null);
  const safeArea = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const { race } = source;
    if (!latest.current.silent) prepareCues([...race.view.cues, ...GHOST_CUES]);
    const newScene = () => createScene?.({ reducedMotion: prefersReducedMotion() });
    let scene = newScene();
    // A frame's events sound once each: a crowd that hits one wall would add up to a blast.
    let leadEvents = 0, ghostEvents = 0;
    race.observer = {
      onJump: () => scene = newScene(),
      restingPlace: () => scene?.restingPlace?.(fitted(), race.lead),
      onEvents(events, runner) {
        scene?.onEvents(events, runner);
        if (!runner.ghost) leadEvents |= events;
        else if (!race.lead.ended) ghostEvents |= events;
      },
    };

    let surface: Surface | undefined;
    const resizes = new ResizeObserver(() => surface = undefined);
    resizes.observe(safeArea.current!);

    function fitted(): Surface {
      if (surface?.pixelRatio !== pixelRatio()) surface = fitCanvas(canvas.current!, safeArea.current!);
      return surface;
    }

    function draw(scene: Scene, alpha: number, nowMs: number): void {
      const surface = fitted();
      if (surface.safe.width > 0 && surface.safe.height > 0) {
        surface.context.resetTransform();
        scene.draw(surface, { lead: race.lead, ghosts: race.ghosts, alpha, nowMs });
      }
    }

    const stopDrawing = everyFrame((nowMs) => {
      const alpha = source.frame(nowMs);
      if (!latest.current.silent) {
        playCues(race.view.cues, leadEvents);
        playCues(GHOST_CUES, ghostEvents);
      }
      leadEvents = ghostEvents = 0;
      // An opaque canvas is black until it is drawn on, so it is left alone while the scene's code loads.
      if (scene) draw(scene, alpha, nowMs);
      latest.current.onFrame?.(nowMs);
    });
    return () => {
      stopDrawing();
      resizes.disconnect();
      race.observer = undefined;
    };
  }, [source, createScene]);

  return (
    <div class="stage">
      <canvas ref={canvas} role="img" aria-label={`The ${source.race.view.game.title} course`} />
      <div class="stage-safe" ref={safeArea} />
      {props.children}
    </div>
  );
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function pixelRatio(): number {
  return Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
}

function fitCanvas(canvas: HTMLCanvasElement, safeArea: HTMLElement): Surface {
  const toDevice = (cssPixels: number) => Math.round(cssPixels * pixelRatio());
  const width = toDevice(canvas.clientWidth), height = toDevice(canvas.clientHeight);
  // Setting a size clears the canvas and reallocates it, even when the size is the same.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return {
    context: canvas.getContext("2d", { alpha: false })!,
    width,
    height,
    pixelRatio: pixelRatio(),
    hudHeight: toDevice(parseFloat(getComputedStyle(safeArea).paddingTop)),
    safe: {
      x: toDevice(safeArea.offsetLeft),
      y: toDevice(safeArea.offsetTop),
      width: toDevice(safeArea.offsetWidth),
      height: toDevice(safeArea.offsetHeight),
    },
  };
}
