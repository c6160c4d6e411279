import assert from "node:assert/strict";
import { makeLink } from "../../../shared/codec/link.ts";
import { fly } from "../../autopilot/fly.ts";
import { openRankedSite } from "../../harness/ranked-site.ts";
import { testWith } from "../../harness/test-with.ts";
import { catalogue } from "../../project/current.ts";

testWith(["chromium"], "a game that is not the first opens from its tab, from home and from its link", async () => {
  await using site = await openRankedSite();
  const visitor = await site.visit(), root = new URL("./", visitor.page.url()).href;
  await visitor.click("Snake");
  await visitor.until("Snake's home", () => visitor.page.$(`[aria-current=true][href*="snake"]`));
  await visitor.page.goto(root);
  await visitor.click("Free");
  await visitor.phase("ready");
  assert.match(visitor.page.url(), /snake\/free/);

  const ghost = fly({ game: "snake", rules: 1, seed: 7, seconds: 10 });
  const sender = { id: "aaaa", name: "Owl", colour: "#ff4d5e", score: ghost.score };
  const courseRef = { kind: "free", game: "snake", rules: 1, seed: 7 } as const;
  await visitor.page.goto(makeLink(catalogue, root, { courseRef, sender, ghost }));
  await visitor.see(new RegExp(`\\b${ghost.score}\\b`));
  await visitor.click("Race");
  await visitor.phase("ready");

  await visitor.page.goto(`${root}party/`);
  await visitor.see("party");
  assert.deepEqual(visitor.faults, []);
});
