import assert from "node:assert/strict";
import { nextInt, randomStream } from "../engine/random.ts";
import { Pacer } from "./pacer.ts";

const FRAME_MS = 10;

/** Watches a 100 tick/s run that began at time 0 and is sent every 200 ms. Gives each frame's delay and speed. */
function watch(pacer: Pacer, fromMs: number, toMs: number, maxJitterMs = 0) {
  const random = randomStream(1);
  const frames = [];
  let known = 0, shown = 0, sentMs = fromMs, arrivalMs = fromMs;
  for (let nowMs = fromMs; nowMs < toMs; nowMs += FRAME_MS) {
    if (nowMs >= arrivalMs) {
      known = sentMs / 10;
      sentMs += 200;
      arrivalMs = sentMs + nextInt(random, 0, maxJitterMs);
    }
    const tick = pacer.advance(known, nowMs);
    assert.ok(Math.floor(tick) <= known);
    frames.push({ nowMs, delayMs: nowMs - tick * 10, speed: tick - shown });
    shown = tick;
  }
  return frames;
}

Deno.test("once settled, a live viewer moves evenly, little more than one batch behind", () => {
  for (const { delayMs, speed } of watch(new Pacer(100), 0, 10_000).slice(300)) {
    assert.ok(delayMs <= 220 && Math.abs(speed - 1) < 0.01, `${delayMs} ms behind at speed ${speed}`);
  }
});

Deno.test("under 80 ms of jitter, 99% of frames are within 20% of normal speed", () => {
  const frames = watch(new Pacer(100), 0, 60_000, 80).slice(200);
  const uneven = frames.filter(({ speed }) => Math.abs(speed - 1) > 0.2);
  assert.ok(uneven.length < frames.length / 100, `${uneven.length} of ${frames.length} frames`);
});

Deno.test("a viewer a minute late watches from the start at triple speed, and is live 30 s later", () => {
  const frames = watch(new Pacer(100), 60_000, 95_000);
  assert.ok(frames.slice(1).every(({ delayMs, speed }) => delayMs < 1500 || Math.abs(speed - 3) < 1e-6));
  const live = frames.find(({ delayMs }) => delayMs < 450)!;
  assert.ok(Math.abs(live.nowMs - 90_000) < 500, `live at ${live.nowMs}`);
});

Deno.test("a late viewer can jump to live at once", () => {
  const pacer = new Pacer(100);
  pacer.advance(6000, 60_000);
  assert.ok(pacer.behindMs > 59_000);
  pacer.jumpToLive();
  assert.ok(pacer.advance(6000, 60_010) > 5950);
});
