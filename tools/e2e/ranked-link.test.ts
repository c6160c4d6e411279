import assert from "node:assert/strict";
import { dayAt, dayCloseMs, dayEndMs, warmUpSeed } from "../../shared/ranked/calendar.ts";
import { keyboardFlight } from "./support/keyboard-flight.ts";
import { testWith } from "./support/programs.ts";
import { openRankedSite } from "./support/ranked-site.ts";
import { challengeIn, crewOn, linkIn, openShare } from "./support/sharing.ts";
import type { Visitor } from "./support/visitor.ts";

testWith(["chromium"], "a ranked run's link", async (t) => {
  await using site = await openRankedSite();
  const { server, time, visit: arrive } = site, day = dayAt(time.nowMs);
  const adaRun = site.flight(4), boRun = site.flight(7);
  const warmUp = keyboardFlight({ game: adaRun.game, seed: warmUpSeed(adaRun.game, day), seconds: 4 });
  const ada = await arrive(), bo = await arrive(), stranger = await arrive();
  let fromAda = "", fromBo = "";

  function assertKeepsTheSecret(message: string): void {
    const { venue, ghost } = challengeIn(message);
    assert.equal(venue.kind, "ranked");
    assert.ok(!ghost || ghost.seed === warmUp.seed);
  }

  async function open(visitor: Visitor, message: string): Promise<void> {
    await visitor.page.goto("about:blank");
    await visitor.page.goto(linkIn(message));
  }

  await t.step("names the run by its id, with the best Warm-up ghost, from the result and from home", async () => {
    await ada.see("Your week");
    await ada.click("Play");
    await ada.playThrough(warmUp);
    await ada.click("On to the Daily");
    await ada.click("Start my run");
    await ada.playThrough(adaRun);
    fromAda = await openShare(ada, "Share", "Ada");
    assertKeepsTheSecret(fromAda);
    assert.deepEqual([challengeIn(fromAda).sender.score, challengeIn(fromAda).ghost], [adaRun.score, warmUp]);
    await ada.click("Close");
    await ada.click("Home");
    await ada.see("Your week");
    assert.equal(linkIn(await openShare(ada, "Share")), linkIn(fromAda));
    await ada.until("the strip", () => ada.page.$eval("textarea", (field) => field.value.includes("💥")));
  });

  await t.step("leads a friend through the Warm-up ghost and their own Daily to the certified ghost", async () => {
    await open(bo, fromAda);
    await bo.see(new RegExp(`Ada\nchallenges you\\s+${adaRun.score}\ncertified`));
    await bo.assertAccessible();
    await bo.click("Race their Warm-up");
    await bo.playThrough(warmUp);
    await bo.see(/A tie with .Ada/);
    await bo.click("On to the Daily");
    await bo.click("Start my run");
    await bo.see(new RegExp(`${adaRun.score + 1} to beat .Ada`));
    await bo.playThrough(boRun);
    await bo.click("Race their ghost");
    await bo.see("unranked");
    await bo.playThrough(adaRun);
    await bo.see(/A tie with .Ada/);
    fromBo = await openShare(bo, "Send yours back", "Bo");
    assertKeepsTheSecret(fromBo);
    assert.notDeepEqual(challengeIn(fromBo).venue, challengeIn(fromAda).venue);
  });

  await t.step("races at once for someone who has played", async () => {
    await open(ada, fromBo);
    await ada.see("Send yours back");
    assert.deepEqual(await crewOn(ada), [`1 Bo ${boRun.score}`, `2 Ada ${adaRun.score}`]);
    await ada.click("Watch");
    await ada.phase("watching");
  });

  await t.step("opens to someone who gives their run up", async () => {
    const quitter = await arrive();
    await open(quitter, fromAda);
    for (const label of ["Play your Daily", "Skip today", "Yes, score 0", "Race their ghost"]) {
      await quitter.click(label);
    }
    await quitter.see(`scored ${adaRun.score}`);
    await quitter.leave();
  });

  await t.step("says when its run is held or void", async () => {
    for (const [ruling, news] of [["held", "held for review"], ["void", "has voided this run"]]) {
      await server.store.query("update ghostlap.runs set ruling = $1 where score = $2", [ruling, boRun.score]);
      await open(stranger, fromBo);
      await stranger.see(news);
      assert.doesNotMatch(await stranger.text(), /certified/);
    }
  });

  await t.step("waits from midnight until the day closes, then plays with no sign-in and is shared whole", async () => {
    time.nowMs = dayEndMs(day);
    await open(stranger, fromAda);
    await stranger.see("That day takes no more runs");
    time.nowMs = dayCloseMs(day);
    await open(stranger, fromAda);
    await stranger.see("Watch");
    await stranger.click("Race");
    await stranger.playThrough(boRun);
    const { venue, ghost } = challengeIn(await openShare(stranger, "Send it back"));
    assert.deepEqual([venue.kind, ghost], ["closed-daily", boRun]);
    assert.equal(await stranger.stored("session"), null);
  });

  await t.step("leaves its day playable, unranked, against the player's own best", async () => {
    await ada.page.goto(`${server.url}/#/${adaRun.game}/day/${day}`);
    await ada.see(/Level with .Your best/);
    await ada.playThrough(boRun);
    const { venue, ghost } = challengeIn(await openShare(ada, "Share"));
    assert.deepEqual([venue.kind, ghost], ["closed-daily", boRun]);
  });
  for (const visitor of [ada, bo, stranger]) await visitor.leave();
});
