import { cloneState } from "../../../shared/engine/state.ts";
import { DOWN, LEFT, OFFSETS, RIGHT, UP } from "../../../shared/games/snake/board.ts";
import { CELL_PROGRESS, isBlocked, snake, type SnakeState } from "../../../shared/games/snake/rules.ts";
import { type Route, routeToFood, routeToTrail, type Taste } from "./search.ts";

/** How far the snake goes towards its tail before it looks at the food again. */
const WAITING_MOVES = 3;

/** Goes for the food if there is a way out afterwards, and else plays for time. A careless plan does not look. */
export function planRoute(state: SnakeState, taste: Taste, careless: boolean): Route {
  const toFood = routeToFood(state, taste);
  if (toFood && (careless || isSafe(state, toFood, taste))) return toFood;
  const waiting = routeToTrail(state, taste)?.slice(0, WAITING_MOVES);
  if (waiting && isSafe(state, waiting, taste)) return waiting;
  const open = [state.heading, UP, DOWN, LEFT, RIGHT].filter((way) => !isBlocked(state, state.head + OFFSETS[way]));
  return [open.find((way) => isSafe(state, [way], taste)) ?? waiting?.[0] ?? open[0] ?? state.heading];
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
