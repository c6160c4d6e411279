import { GameEvent } from "../../../shared/engine/game.ts";
import { OFFSETS } from "../../../shared/games/snake/board.ts";
import { SnakeEvent, type SnakeState } from "../../../shared/games/snake/rules.ts";
import { clamp, easeOut } from "../motion.ts";
import { MINT, WHITE, YELLOW } from "../paint.ts";
import { type Burst, Particles } from "../particles.ts";
import type { Box, Frame, Racer, Scene, SceneOptions, Surface } from "../view.ts";
import { drawSnake, type Face } from "./body.ts";
import { APPLE_COLOURS, drawClock, drawFood, PEAR_COLOURS } from "./furniture.ts";
import { drawFireflies, paintGarden } from "./garden.ts";
import { Ghosts } from "./ghosts.ts";
import { CELL, centreX, centreY, type Context, drawDigits, HEIGHT, WIDTH } from "./pixels.ts";
import { Spine } from "./spine.ts";

/** The score and the buttons lie over this much of the top of the safe area, in CSS pixels. */
const HUD_HEIGHT = 56;
const HIT_STOP_MS = 90;
const SHAKE_MS = 300;
/** However long the snake, it turns to bone in this time. */
const WITHER_MS = 600;
const POINTS_MS = 700;
const LUMP_PIXELS_PER_MS = 0.11;
const MAX_MEALS = 6;

interface Meal {
  cell: number;
  points: number;
  golden: boolean;
  /** Set when it is first drawn, as events arrive between frames. */
  atMs?: number;
}

/** Device pixels to an art pixel: a whole number, unless that would leave a small, coarse screen half empty. */
function fitBoard({ width, height, safe, pixelRatio }: Surface): { scale: number; view: Box } {
  const top = safe.y + HUD_HEIGHT * pixelRatio, room = safe.y + safe.height - top;
  const fit = Math.max(Math.min(safe.width / WIDTH, room / HEIGHT), 1 / CELL);
  const scale = fit < 2 ? Math.floor(fit * CELL) / CELL : Math.floor(fit);
  const x = -Math.round((safe.x + safe.width / 2) / scale - WIDTH / 2);
  const y = -Math.floor((top + room / 2) / scale - HEIGHT / 2);
  return { scale, view: { x, y, width: Math.ceil(width / scale), height: Math.ceil(height / scale) } };
}

export function createScene({ reducedMotion }: SceneOptions): Scene<SnakeState> {
  const particles = new Particles(), ghosts = new Ghosts();
  let meals: Meal[] = [];
  let garden: HTMLCanvasElement, gardenKey = "";
  /** A scene that opens on a crash that it did not see shows only the bones. */
  let crashedMs: number | undefined = -Infinity;
  let witheredTo = 0;

  function spray(x: number, y: number, colours: string[], count: number, speed: number, more?: Partial<Burst>): void {
    if (!reducedMotion) particles.emit({ look: "pixel", size: 1, lifeMs: 450, colours, count, speed, ...more }, x, y);
  }

  function onEvents(events: number, { current, previous, ghost, colour }: Racer<SnakeState>): void {
    const x = centreX(current.head), y = centreY(current.head);
    if (events & GameEvent.Crashed) spray(x, y, [colour, WHITE], ghost ? 8 : 24, 90);
    if (ghost) return;
    if (events & GameEvent.Crashed) crashedMs = undefined;
    if (events & GameEvent.NearMiss) spray(x, y, [WHITE], 6, 50);
    if (events & SnakeEvent.Survived) {
      spray(x, y, [YELLOW, MINT, colour], 90, 170, { size: 2, lifeMs: 1600, gravity: 70 });
    }
    if (events & GameEvent.Scored) {
      const golden = (events & GameEvent.Bonus) !== 0;
      spray(x, y, golden ? PEAR_COLOURS : APPLE_COLOURS, golden ? 20 : 10, golden ? 110 : 70, { size: 2 });
      meals = [{ cell: current.head, points: current.score - previous.score, golden }, ...meals].slice(0, MAX_MEALS);
    }
  }

  function drawLead(context: Context, { lead, alpha, nowMs }: Frame<SnakeState>, scale: number, deadMs: number): void {
    const state = lead.current, spine = new Spine(state, lead.ended ? 0 : alpha, scale);
    const boneTo = deadMs < HIT_STOP_MS ? 0 : clamp((deadMs - HIT_STOP_MS) / WITHER_MS) * (spine.length + CELL);
    for (; deadMs < 2 * WITHER_MS && witheredTo < Math.min(boneTo, spine.length); witheredTo += CELL) {
      spray(...spine.pointAt(witheredTo), [lead.colour], 3, 45, { size: 2, gravity: 90 });
    }
    const stepsToFood = (state.food - state.head) / OFFSETS[spine.heading];
    let face: Face = !reducedMotion && nowMs % 1700 < 220 ? "tasting" : "calm";
    if (stepsToFood === 1 || stepsToFood === 2) face = "biting";
    if (boneTo > 0) face = "dead";
    const flashing = state.over && boneTo === 0 && !reducedMotion;
    const lumps = meals.map(({ atMs = nowMs }) => Math.round((nowMs - atMs) * LUMP_PIXELS_PER_MS));
    drawSnake(context, spine, flashing ? WHITE : lead.colour, face, lumps, boneTo);
  }

  function drawPoints(context: Context, nowMs: number): void {
    for (const meal of meals) {
      const age = (nowMs - (meal.atMs ??= nowMs)) / POINTS_MS;
      const y = centreY(meal.cell) - 8 - (reducedMotion ? 0 : Math.round(easeOut(age) * 7));
      if (age < 1) drawDigits(context, `+${meal.points}`, meal.golden ? YELLOW : WHITE, centreX(meal.cell), y);
    }
  }

  function draw(surface: Surface, frame: Frame<SnakeState>): void {
    const { context } = surface, { nowMs } = frame, state = frame.lead.current;
    const { scale, view } = fitBoard(surface);
    const key = Object.values(view).join();
    if (key !== gardenKey) garden = paintGarden(state.cells, view);
    gardenKey = key;

    const deadMs = state.over ? nowMs - (crashedMs ??= nowMs) : -1;
    const shaking = !reducedMotion && deadMs >= 0 && deadMs < SHAKE_MS;
    context.imageSmoothingEnabled = false;
    context.setTransform(scale, 0, 0, scale, -Math.round(view.x * scale), -Math.round(view.y * scale));
    context.drawImage(garden, view.x, view.y);
    if (shaking) {
      context.translate(Math.round(Math.cos(deadMs / 11) * 3 * (1 - deadMs / SHAKE_MS)), 0);
      context.drawImage(garden, view.x, view.y);
    }
    drawFireflies(context, view, reducedMotion ? 0 : nowMs);
    drawClock(context, state);
    ghosts.draw(context, frame, scale, surface.pixelRatio);
    drawLead(context, frame, scale, deadMs);
    drawPoints(context, nowMs);
    drawFood(context, state, nowMs - (meals[0]?.atMs ?? 0), reducedMotion);
    particles.draw(context, nowMs);
  }

  return { onEvents, draw };
}
