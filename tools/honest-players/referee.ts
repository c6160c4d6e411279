import type { ApiResult } from "../../shared/api/client.ts";
import type { ChunkRequest } from "../../shared/api/requests.ts";
import type { Run, RunAnswer, Started } from "../../shared/api/responses.ts";
import type { Course } from "../../shared/engine/replay.ts";
import { applyChunk } from "../../shared/ranked/chunk.ts";
import { type Ending, type Evidence, lastStamp } from "../../shared/ranked/evidence.ts";
import { judge } from "../../shared/ranked/judge.ts";
import { THRESHOLDS } from "../../shared/ranked/thresholds.ts";

/** The server's side of one run: the function's own rules, with no HTTP or database around them. */
export class Referee {
  evidence: Evidence;
  #ending: Ending | null = null;
  #startedAtMs?: number;

  constructor({ game, rules, seed }: Course) {
    this.evidence = { game, rules, seed, thresholds: THRESHOLDS, inputs: [], stamps: [] };
  }

  get run(): Run {
    const { score, ticks, countedTicks, cut } = judge(this.evidence);
    const ending = this.#ending, status = ending ? "certified" : "playing";
    return { id: "run", game: this.evidence.game, day: 1, status, score, ticks, countedTicks, rank: null, ending, cut };
  }

  start(nowMs: number): ApiResult<Started> {
    const { seed, inputs, thresholds } = this.evidence;
    const elapsedMs = nowMs - (this.#startedAtMs ??= nowMs), pausedMs = lastStamp(this.evidence)[2];
    return { ok: true, value: { run: this.run, seed, inputs, pausedMs, elapsedMs, thresholds } };
  }

  chunk(chunk: ChunkRequest, nowMs: number): ApiResult<RunAnswer> {
    const applied = applyChunk(this.evidence, this.#ending, { final: false, ...chunk }, nowMs - this.#startedAtMs!);
    if (!applied.ok) return { ok: false, error: { status: 409, ...applied.error } };
    if (applied.value) ({ evidence: this.evidence, ending: this.#ending } = applied.value);
    return { ok: true, value: { run: this.run } };
  }
}
