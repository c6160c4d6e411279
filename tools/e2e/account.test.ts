import assert from "node:assert/strict";
import { testWith } from "./support/programs.ts";
import { openRankedSite, type RankedSite } from "./support/ranked-site.ts";
import type { Visitor } from "./support/visitor.ts";

async function confirmEmail(site: RankedSite, visitor: Visitor, email: string) {
  await visitor.page.goto(`${site.server.url}/#/me`);
  await visitor.submit("email", email);
  await visitor.see("Enter the code");
  await visitor.submit("code", ` ${site.emailCodes.at(-1)} `);
  await visitor.see(`Signed in as ${email}`);
}

testWith(["chromium"], "an account follows its player", async (t) => {
  await using site = await openRankedSite();
  const phone = await site.visit("me"), laptop = await site.visit(), replay = site.flight(5);

  await t.step("a guest plays, adds an email, and finds the same player on another device", async () => {
    await phone.submit("name", "Scunthorpe");
    await phone.see("Saved");
    await phone.page.goto(`${site.server.url}/#/kickflip/daily`);
    await phone.click("Start my run");
    await phone.playThrough(replay);
    await site.assertCertified(phone, replay);
    await confirmEmail(site, phone, "player@example.com");

    await confirmEmail(site, laptop, "player@example.com");
    await laptop.click("Back");
    await site.assertCertified(laptop, replay);
    await laptop.see("Scunthorpe");
    await laptop.see("1-day streak");
  });

  await t.step("signing out gives no second try on a device that has seen the course", async () => {
    await laptop.click("Scunthorpe");
    await laptop.click("Sign out");
    await laptop.see("Your week");
    assert.doesNotMatch(await laptop.text(), /streak/);
    await laptop.page.goto(`${site.server.url}/#/kickflip/daily`);
    await laptop.see("already seen today's course");
  });

  await t.step("their data downloads, and deleting the account takes the name off the board", async () => {
    await phone.page.evaluate(() => {
      URL.createObjectURL = (blob) => ((blob as Blob).text().then((text) => document.title = text), "#/me");
      HTMLAnchorElement.prototype.click = () => {};
    });
    await phone.click("Download my data");
    await phone.until("the download", async () => /player@example.com.*inputs/s.test(await phone.page.title()));
    await phone.click("Delete my account");
    await phone.click("Delete it for good");
    await phone.click("Board");
    await phone.see("1 player");
    assert.doesNotMatch(await phone.text(), /Scunthorpe/);
  });

  await t.step("when Auth's limit is hit, the player is told, and can still warm up", async () => {
    const late = await site.visit("kickflip/daily");
    await late.page.setRequestInterception(true);
    const limited = { status: 429, contentType: "application/json", body: '{"error_code":"over_request_rate_limit"}' };
    late.page.on(
      "request",
      (request) => request.url().endsWith("/signup") ? request.respond(limited) : request.continue(),
    );
    await late.click("Start my run");
    await late.see("Too many sign-ins");
    await late.click("Warm up first");
    await late.phase("ready");
    await late.leave();
  });

  await Promise.all([phone.leave(), laptop.leave()]);
});
