import { cloneState } from "../../../shared/engine/state.ts";
import { CELL_COUNT, DOWN, FREE, LEFT, OFFSETS, RIGHT, UP } from "../../../shared/games/snake/board.ts";
import { CELL_PROGRESS, isBlocked, snake, type SnakeState } from "../../../shared/games/snake/rules.ts";
import type { Noise } from "../pilot.ts";
import { type Route, routeToCell, routeToTrail, type Taste } from "./search.ts";

/** How far the snake goes towards its tail before it looks at the food again. */
const WAITING_MOVES = 3;
const DETOUR_TRIES = 6;
const DETOUR_MOVES = 8;
/** This many turns on one cell after another are more than hands can do at top speed. */
const FRANTIC_TURNS = 4;

/** Goes for the food if there is a way out afterwards, and else plays for time. A careless plan does not look. */
export function planRoute(state: SnakeState, taste: Taste, noise: Noise, careless: boolean): Route {
  const toFood = routeToCell(state, state.food, taste);
  if (toFood && !isFrantic(toFood) && (careless || isSafe(state, toFood, taste))) return toFood;
  // Only following the tail can circle for ever with the food shut out. A detour changes the body's shape.
  for (let tries = 0; tries < DETOUR_TRIES; tries++) {
    const goal = Math.floor(noise.fraction() * CELL_COUNT);
    const detour = state.cells[goal] === FREE && routeToCell(state, goal, taste)?.slice(0, DETOUR_MOVES);
    if (detour && !isFrantic(detour) && isSafe(state, detour, taste)) return detour;
  }
  const waiting = routeToTrail(state, taste)?.slice(0, WAITING_MOVES);
  if (waiting && isSafe(state, waiting, taste)) return waiting;
  const open = [state.heading, UP, DOWN, LEFT, RIGHT].filter((way) => !isBlocked(state, state.head + OFFSETS[way]));
  return [open.find((way) => isSafe(state, [way], taste)) ?? waiting?.[0] ?? open[0] ?? state.heading];
}

function isFrantic(route: Route): boolean {
  let turnsRunning = 0;
  return route.some((direction, move) => {
    turnsRunning = direction === route[move - 1] ? 0 : turnsRunning + 1;
    return turnsRunning === FRANTIC_TURNS;
  });
}

/** Tries the route on a copy, a move a tick, under the real rules. */
function isSafe(state: SnakeState, route: Route, taste: Taste): boolean {
  const future = cloneState(state);
  for (const direction of route) {
    future.progress = CELL_PROGRESS;
    snake.step(future, direction);
    if (future.stalled > 0) return false;
  }
  return routeToTrail(future, taste) !== undefined;
}
