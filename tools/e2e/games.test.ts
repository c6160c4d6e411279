import assert from "node:assert/strict";
import { findView, views } from "../../client/games/registry.ts";
import { decodeGhost, encodeGhost } from "../../shared/codec/ghost-code.ts";
import { games } from "../../shared/games/registry.ts";
import { fly } from "../autopilot/fly.ts";
import { autopilots } from "../autopilot/registry.ts";
import { testGame } from "./support/game-suite.ts";

Deno.test("the three registries list the same games", () => {
  for (const registry of [views, autopilots]) assert.deepEqual(registry.map(({ game }) => game), games);
});

Deno.test("each game's longest run comes back whole from its ghost code", () => {
  for (const { id } of games) {
    const replay = fly({ game: id, seed: 0xffff_ffff }), code = encodeGhost(replay);
    assert.deepEqual(code.ok && decodeGhost(code.value), { ok: true, value: replay });
  }
});

for (const autopilot of autopilots) testGame(autopilot, findView(autopilot.game.id)!);
