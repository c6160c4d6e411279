// The footprint benchmark supposes these calls, and the cost of a site follows from them.
import assert from "node:assert/strict";
import { openRankedSite } from "../../harness/ranked-site.ts";
import { testWith } from "../../harness/test-with.ts";

testWith(["chromium"], "home, a Daily, a race, the board and home again are three calls and the chunks", async () => {
  await using site = await openRankedSite();
  const player = await site.visit(), calls: string[] = [];
  const run = Array.from({ length: 9 }, () => site.flight(17)).find(({ ticks }) => ticks > 17 * 120)!;
  await player.see("Your week");
  // Puppeteer may never hear the end of a request that a reload cuts off.
  await player.page.waitForNetworkIdle({ idleTime: 200 });
  player.page.on("request", (request) => {
    const [, route] = /\/functions\/v1\/.*\/(\w+)(\?|$)/.exec(request.url()) ?? [];
    if (route) calls.push(route);
  });
  await player.page.reload();
  // The briefing asks for itself if home's answer has not come yet.
  await player.see("Your week");
  await player.click("Skip to the Daily");
  await player.click("Start my run");
  await player.ready();
  // The page looks for a chunk that is due on the real clock, which a run at the test's speed could outrun.
  await player.play(run, { to: 16 * 120 });
  await player.until("the chunk in mid-run", () => calls.includes("chunks"));
  await player.page.waitForNetworkIdle({ idleTime: 200 });
  await player.play(run, { from: 16 * 120 });
  await player.pass(500);
  await site.assertCertified(player, run);
  await player.click("Race your ghost");
  await player.playThrough(site.flight(2));
  await player.click("Board");
  await player.see("YOU");
  await player.page.waitForNetworkIdle({ idleTime: 200 });
  await player.click("Back");
  await player.see(/Rank\s+#1.*Your week/s);
  await player.page.waitForNetworkIdle({ idleTime: 200 });
  // Only a new player sends their name.
  assert.deepEqual(calls, ["home", "me", "runs", "chunks", "chunks", "boards"]);
  await player.leave();
});
