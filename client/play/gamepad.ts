import { everyFrame } from "../ui/frames.ts";
import type { GamepadControl, GameView } from "../view/view.ts";
import type { PlaySession } from "./play-session.ts";
import { STRAY_PRESS_MS } from "./stray-presses.ts";

type Control = GamepadControl | "start";
type Mapping = Partial<Record<Control, number>>;

/** Indexes in the browser's standard mapping. */
const BUTTONS: Record<Control, number> = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const CONTROLS = Object.keys(BUTTONS) as Control[];

/** A stick is let go nearer its centre than it is pushed, so one that rests on the edge does not chatter. */
const STICK_PUSHED = 0.5;
const STICK_LET_GO = 0.35;

/** What each control does: the view's own choices, and otherwise what follows from its keys. */
export function gamepadMapping({ game, controls }: Pick<GameView, "game" | "controls">): Mapping {
  const { keys, tap, directions, gamepad } = controls;
  const arrows = directions ?? { up: keys.ArrowUp, down: keys.ArrowDown, left: keys.ArrowLeft, right: keys.ArrowRight };
  const spare = [...new Set(Object.values(keys))].filter((action) => !Object.values(arrows).includes(action));
  const a = tap ?? keys.Space ?? spare[0] ?? (game.buttons || !directions ? arrows.up : undefined);
  const [b, x, y] = spare.filter((action) => action !== a);
  return { ...arrows, a, rightTrigger: a, b, x, y, ...gamepad };
}

/** Feeds a session from every gamepad, and works the main button of a sheet on `surface`. Returns the way to stop. */
export function attachGamepads(session: PlaySession, surface: HTMLElement): () => void {
  const { view } = session.race, mapping = gamepadMapping(view);
  let lastPlayedMs = performance.now();
  let down = new Set<Control>();
  // What is down already was meant for the screen before.
  down = readControls();

  function readControls(): Set<Control> {
    const pads = document.hasFocus() ? navigator.getGamepads() : [];
    const isDown = (pad: Gamepad | null, control: Control) =>
      pad && (pad.buttons[BUTTONS[control]]?.pressed ||
        stickTowards(pad, control, !!view.game.buttons) > (down.has(control) ? STICK_LET_GO : STICK_PUSHED));
    return new Set(CONTROLS.filter((control) => [...pads].some((pad) => isDown(pad, control))));
  }

  function press(control: Control, nowMs: number): void {
    const action = mapping[control], confirms = control === "start" || control === "a";
    if (session.phase === "paused") {
      if (confirms) session.resume(nowMs);
    } else if (session.phase === "ended") {
      const isMeant = control === "start" || nowMs - lastPlayedMs > 2 * STRAY_PRESS_MS;
      if (confirms && isMeant) surface.querySelector<HTMLElement>(".sheet .primary")?.click();
    } else if (control === "start") session.pause();
    else if (action !== undefined) session.press(action, nowMs, control);
  }

  const stop = new AbortController();
  // A pad that dies mid-run leaves the player with no hands.
  addEventListener("gamepaddisconnected", () => session.pause(), { signal: stop.signal });
  const stopPolling = everyFrame((nowMs) => {
    if (session.phase !== "ended") lastPlayedMs = nowMs;
    const before = down;
    down = readControls();
    for (const control of before) if (!down.has(control)) session.release(nowMs, control);
    for (const control of down) {
      if (!before.has(control)) press(control, nowMs);
      else if (mapping[control]) session.keepHolding(mapping[control], nowMs, control);
    }
  });
  return () => {
    stop.abort();
    stopPolling();
  };
}

/** How far the left stick is pushed that way. Where actions are tapped, a diagonal is only its stronger direction. */
function stickTowards({ axes: [x = 0, y = 0] }: Gamepad, control: Control, diagonals: boolean): number {
  const push = ({ up: -y, down: y, left: -x, right: x } as Mapping)[control] ?? 0;
  return diagonals || push >= Math.max(Math.abs(x), Math.abs(y)) ? push : 0;
}
