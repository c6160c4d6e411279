// This file is bundled and run in other JavaScript engines, so it imports nothing but the core.
import { decodeGhost, encodeGhost } from "../../../shared/codec/ghost-code.ts";
import { mixHash } from "../../../shared/engine/hash.ts";
import { Playback } from "../../../shared/engine/playback.ts";
import type { Replay } from "../../../shared/engine/replay.ts";
import { hashState } from "../../../shared/engine/state.ts";
import { findGame } from "../../../shared/games/registry.ts";
import { verifyReplay } from "../../../shared/games/verify.ts";

/** What must agree besides the states: the verdict, the ghost code, and the verdict on what that code decodes to. */
export function outcomes(replay: Replay): unknown[] {
  const code = encodeGhost(replay), decoded = code.ok ? decodeGhost(code.value) : code;
  return [verifyReplay(replay), code, decoded.ok && verifyReplay(decoded.value)];
}

/** For each tick, a hash of every state and event so far. Two traces that part never meet again. */
export function trace(replay: Replay): number[] {
  const game = findGame(replay.game, replay.rules);
  if (!game.ok) throw new Error(game.error.message);
  const run = new Playback(game.value, replay, replay.inputs), hashes = [];
  let hash = hashState(run.state);
  while (run.tick < replay.ticks && !run.ended) {
    hash = mixHash(hash, run.step());
    hashes.push(hash = mixHash(hash, hashState(run.state)));
  }
  return hashes;
}
