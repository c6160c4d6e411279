// A scene only reads states, so it may use any maths. It draws in pixels of the cave, where the rules use 1024ths.
import { CRASHED, GameEvent } from "ghostlap";
import * as art from "ghostlap/view";
import { COLUMN, formatTime, isSlow, type LanderState, PAD_X, PIXEL, PUFFED } from "./rules.ts";

type Context = CanvasRenderingContext2D;
type Racer = art.Racer<LanderState>;

/** The least of the cave that any screen shows, each way. */
const VIEW = 440;
const SPAN = COLUMN / PIXEL, FIRE = ["#ffd83d", "#ff7a3d", "#ffffff"], GREEN = "#5ef2a0", RED = "#ff5d73";
const SMOKE: art.Burst = { look: "puff", count: 2, colours: ["#8f86c966"], size: 5, speed: 110, lifeMs: 600 };
const BLAST: art.Burst = { look: "shard", count: 36, colours: FIRE, size: 4, speed: 260, lifeMs: 1100, gravity: 160 };

export const createScene: art.CreateScene<LanderState> = ({ reducedMotion }) => {
  const particles = new art.Particles(), tags = new art.Pictures(art.paintTag);
  return {
    onEvents(events, { current: { x, y, lean }, ghost, colour }) {
      const emit = (burst: art.Burst) => reducedMotion || particles.emit(burst, x / PIXEL, y / PIXEL + 8);
      if (events & PUFFED && !ghost) emit({ ...SMOKE, angle: Math.PI / 2 + lean / 16, spread: 0.5 });
      if (events & GameEvent.Crashed) emit(ghost ? { ...BLAST, count: 10, colours: [colour] } : BLAST);
      if (events & GameEvent.Finished) emit({ ...BLAST, colours: [colour, GREEN], angle: -Math.PI / 2, spread: 2 });
    },

    restingPlace: shipOn,

    draw(surface, { lead, ghosts, alpha, nowMs }) {
      const { context, width, height, safe, hudHeight, pixelRatio } = surface;
      const scale = Math.min(safe.width, safe.height) / VIEW, { x, y } = positionOf(lead, alpha), state = lead.current;
      const ship = shipOn(surface), left = ship.x - x * scale, top = ship.y - y * scale;
      art.fillBox(context, art.gradient(0, 0, 0, height, "#120f38", "#46286e", "#b0527a"), 0, 0, width, height);
      for (let star = 0; star < 90; star++) {
        const depth = art.scatter(star), drift = reducedMotion ? 0 : x * scale * depth / 5;
        const across = width - (art.scatter(star + 100) * width + drift) % width;
        art.fillDisc(context, "#ffffff88", across, art.scatter(star + 200) * height, (0.4 + depth) * pixelRatio);
      }

      context.setTransform(scale, 0, 0, scale, left, top);
      drawRock(context, state.roof, -1);
      drawRock(context, state.floor, 1);
      drawPad(context, state);
      particles.draw(context, nowMs);
      for (const racer of [...ghosts, lead]) drawShip(context, racer, alpha);

      context.resetTransform();
      for (const ghost of ghosts) {
        const tag = tags.resize(18 * pixelRatio).get(ghost.name, ghost.colour), at = positionOf(ghost, alpha);
        context.drawImage(tag, left + at.x * scale - tag.width / 2, top + (at.y - 18) * scale - tag.height);
      }
      Object.assign(context, { font: art.displayFont(20 * pixelRatio), textAlign: "center", fillStyle: "#ffffff" });
      const clockY = safe.y + hudHeight + 24 * pixelRatio;
      if (!lead.ended) context.fillText(formatTime(state.tick), safe.x + safe.width / 2, clockY);
    },
  };
};

/** The camera keeps the player's ship here. */
function shipOn({ safe, hudHeight }: art.Surface) {
  return { x: safe.x + safe.width * 0.3, y: safe.y + (safe.height + hudHeight) / 2 };
}

/** Between the last two ticks, so that motion is smooth at any frame rate. */
function positionOf({ previous, current }: Racer, alpha: number) {
  return { x: art.lerp(previous.x, current.x, alpha) / PIXEL, y: art.lerp(previous.y, current.y, alpha) / PIXEL };
}

/** `side` is 1 for the floor and -1 for the roof. Each darker layer lies deeper in the rock. */
function drawRock(context: Context, corners: Int32Array, side: number): void {
  ["#b9a4ff", "#3b2f78", "#281f58", "#17123a"].forEach((colour, layer) => {
    const heightOf = (column: number) =>
      corners[column] / PIXEL + side * (layer * 2 + layer * (layer - 1) * (8 + 10 * art.scatter(column + layer)));
    context.beginPath();
    context.moveTo(-4000, corners[0] / PIXEL - side);
    corners.forEach((_, column) => context.lineTo(column * SPAN, heightOf(column)));
    for (const [x, y] of [[9000, -side], [9000, side * 4000], [-4000, side * 4000]]) {
      context.lineTo(x, corners.at(-1)! / PIXEL + y);
    }
    context.fillStyle = colour;
    context.fill();
  });
}

/** Its beam is green while the ship is slow enough to land. */
function drawPad(context: Context, state: LanderState): void {
  const x = (PAD_X - COLUMN / 2) / PIXEL, y = state.floor[x / SPAN] / PIXEL, colour = isSlow(state) ? GREEN : RED;
  art.fillBox(context, art.gradient(0, y - 130, 0, y, colour + "00", colour + "70"), x, y - 130, SPAN, 130);
  art.fillBox(context, colour, x, y, SPAN, 6);
}

function drawShip(context: Context, racer: Racer, alpha: number): void {
  const { lean, burnTicks, over } = racer.current, { x, y } = positionOf(racer, alpha);
  context.save();
  context.globalAlpha = racer.ghost ? 0.45 : 1;
  context.translate(x, y);
  // A wreck lies on its back, with its window alight.
  context.rotate(over === CRASHED ? 2.4 : over ? 0 : lean / 16);
  if (burnTicks > 0 && !racer.ended) {
    art.fillShape(context, FIRE[1], burnTicks % 6 < 3 ? "M-6 6 0 30 6 6Z" : "M-6 6 0 24 6 6Z");
    art.fillShape(context, FIRE[0], "M-3 6 0 18 3 6Z");
  }
  art.strokeShape(context, "#e6e4ff", 2, "M-6 3-11 11M-14 11h6M6 3l5 8M8 11h6");
  art.fillShape(context, art.liftIfDark(racer.colour), "M-10 7V-3a10 10 0 0 1 20 0V7Z");
  art.fillDisc(context, "#e6e4ff", 0, -3, 5.5);
  art.fillDisc(context, over === CRASHED ? FIRE[1] : "#17123a", 0, -3, 4);
  context.restore();
}
