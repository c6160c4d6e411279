import assert from "node:assert/strict";
import { type Game, NO_ACTION } from "../../../shared/engine/game.ts";
import { cloneState } from "../../../shared/engine/state.ts";
import { CAR_HALF_LENGTH, type KickflipState } from "../../../shared/games/kickflip/car.ts";
import { ObstacleKind, PIXEL } from "../../../shared/games/kickflip/course.ts";
import { kickflip } from "../../../shared/games/kickflip/rules.ts";
import { kickflip2 } from "../../../shared/games/kickflip/v2/rules.ts";
import { obstacleAt as twistedObstacleAt } from "./drawing/twisted-scene.ts";
import { obstacleAt } from "./v1/scene.ts";

const HALF_LENGTH = CAR_HALF_LENGTH / PIXEL;
const HALF_HEIGHT = 9;

/** A copy of the state after the tick that brings the car to within a fraction of a pixel of a point. */
function flownTo<State extends KickflipState>(state: State, x: number, y: number, game: Game<State>): State {
  const moved = { ...cloneState(state), x: Math.round(x * PIXEL) - state.speed, y: Math.round(y * PIXEL), vy: 0 };
  game.step(moved, NO_ACTION);
  return moved;
}

Deno.test("every kind of obstacle is drawn with the edges that the car crashes on", () => {
  const kinds = new Set<number>();
  for (let state = kickflip.create(7); state.passed < 60;) {
    const { kind, x, halfWidth } = obstacleAt(state, state.passed, 0), reach = halfWidth + HALF_LENGTH;
    const crashes = (carX: number, y: number) => flownTo(state, carX, y, kickflip).over === 1;
    for (const carX of [x - reach + 0.5, x, x + reach - 0.5]) {
      const { gapTop, gapBottom } = obstacleAt(state, state.passed, carX);
      const heights = [gapTop + HALF_HEIGHT, gapBottom - HALF_HEIGHT].flatMap((y) => [y - 0.5, y + 0.5]);
      assert.deepEqual(heights.map((y) => crashes(carX, y)), [true, false, false, true], `obstacle ${state.passed}`);
    }
    assert.ok(!crashes(x - reach - 0.5, HALF_HEIGHT));
    state = flownTo(state, x + reach + 0.5, HALF_HEIGHT, kickflip);
    assert.equal(state.over, 0);
    kinds.add(kind);
  }
  assert.equal(kinds.size, Object.keys(ObstacleKind).length);
});

Deno.test("in every twist, the car crashes just where it meets an edge as drawn", () => {
  let slopes = 0, forks = 0;
  for (const [seed, { id }] of kickflip2.twists!.entries()) {
    for (let state = kickflip2.create(seed); state.passed < 40;) {
      const { x, halfWidth } = twistedObstacleAt(state, state.passed, 0);
      const flown = (carX: number, y: number) => flownTo({ ...state, wind: 0 }, carX, y, kickflip2);
      for (const along of [-halfWidth, 0, halfWidth]) {
        const { gapTop, gapBottom, slope, divider } = twistedObstacleAt(state, state.passed, x + along);
        for (const [top, bottom] of divider ? [[gapTop, divider[0]], [divider[1], gapBottom]] : [[gapTop, gapBottom]]) {
          const heights = [top + HALF_HEIGHT, bottom - HALF_HEIGHT].flatMap((y) => [y - 0.5, y + 0.5]);
          const crashes = heights.map((y) => flown(x + along, y + slope * along).over);
          assert.deepEqual(crashes, [1, 0, 0, 1], `${id}, obstacle ${state.passed}`);
        }
        slopes += Math.abs(Math.sign(slope));
        forks += Number(!!divider);
      }
      assert.equal(flown(x - halfWidth - HALF_LENGTH - 0.5, 20).over, 0);
      state = flown(x + halfWidth + HALF_LENGTH + 0.5, 20);
      assert.equal(state.over, 0);
    }
  }
  assert.ok(slopes > 0 && forks > 0);
});
