import assert from "node:assert/strict";
import { playSound, wakeSpeaker } from "./speaker.ts";

Deno.test("sound comes back with the first gesture after an interruption, and saves up nothing", async () => {
  const contexts: FakeContext[] = [];
  let played = 0;
  class FakeContext {
    state = "suspended";
    stuck = false;
    constructor() {
      contexts.push(this);
    }
    resume = () => this.stuck ? Promise.reject(new Error("stuck")) : Promise.resolve(this.state = "running");
    close = () => this.state = "closed";
  }
  class FakeSource {
    connect() {}
    start = () => played++;
  }
  Object.assign(globalThis, { AudioContext: FakeContext, AudioBufferSourceNode: FakeSource });
  const soundsAfter = async (happening: () => unknown) => {
    await happening();
    played = 0;
    playSound({} as AudioBuffer);
    return played;
  };

  assert.equal(await soundsAfter(wakeSpeaker), 1);
  assert.equal(await soundsAfter(() => contexts[0].state = "interrupted"), 0);
  assert.equal(await soundsAfter(wakeSpeaker), 1);

  Object.assign(contexts[0], { state: "interrupted", stuck: true });
  assert.equal(await soundsAfter(wakeSpeaker), 0);
  assert.equal(await soundsAfter(wakeSpeaker), 1);
  assert.equal(contexts.length, 2);
});
