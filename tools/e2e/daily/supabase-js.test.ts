import { intercept } from "../../harness/interference.ts";
import { openRankedSite } from "../../harness/ranked-site.ts";
import { testWith } from "../../harness/test-with.ts";

testWith(["chromium"], "when supabase-js fails to load, the next press fetches it again", async () => {
  await using site = await openRankedSite();
  const visitor = await site.visit("kickflip/daily");
  let isLost = true;
  await intercept(visitor, /assets\/supabase-/, () => isLost ? "drop" : undefined);
  await visitor.click("Start my run");
  await visitor.see("could not be reached");
  isLost = false;
  await visitor.click("Start my run");
  await visitor.phase("ready");
  await visitor.leave();
});
