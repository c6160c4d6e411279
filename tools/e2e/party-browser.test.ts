import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "puppeteer-core";
import { Playback } from "../../shared/engine/playback.ts";
import type { Replay } from "../../shared/engine/replay.ts";
import { kickflip } from "../../shared/games/kickflip/rules.ts";
import { GRACE_MS } from "../../shared/live/attendance.ts";
import { startLocalServer } from "../../supabase/local/server.ts";
import { buildSite } from "../site/build.ts";
import { launchChromium } from "./support/browser.ts";
import { keyboardFlight } from "./support/keyboard-flight.ts";
import { createBots } from "./support/party-scenarios.ts";
import { connectTo, seatBot } from "./support/party-guest.ts";
import { testWith } from "./support/programs.ts";
import { Visitor } from "./support/visitor.ts";

const SECOND = kickflip.ticksPerSecond;

/** A guest with repeatable luck, in a browser that lacks what browsers lack on plain HTTP. */
async function arrive(browser: Browser, name: string, url: string): Promise<Visitor> {
  const guest = await Visitor.arrive(browser);
  await guest.page.evaluateOnNewDocument((name) => {
    let luck = name.charCodeAt(0);
    Object.assign(crypto, { getRandomValues: (array: Uint32Array) => array.fill(luck = luck * 48271 % 0x7fff_ffff) });
    for (const key of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, key);
    for (const key of ["clipboard", "share", "locks", "wakeLock"]) Reflect.deleteProperty(Navigator.prototype, key);
    localStorage.setItem("ghostlap.v1.profile", JSON.stringify({ name, colour: "#ff4d5e" }));
  }, name);
  await guest.page.goto(url);
  return guest;
}

/** Waits for `sight` while time passes for `clocks`, never faster than real time. A player in mid-run is left out. */
async function meanwhile(clocks: Visitor[], sight: Promise<void>): Promise<void> {
  const seen = sight.then(() => true);
  while (!await Promise.race([seen, sleep(100)])) await Promise.all(clocks.map((guest) => guest.pass(100)));
}

/** A page that wakes can become visible before it is told that its socket has closed. */
async function loseSocketWhileLocked({ page }: Visitor): Promise<void> {
  const sockets = await page.queryObjects(await page.evaluateHandle(() => WebSocket.prototype));
  await sockets.evaluate((all) =>
    all.forEach((socket) => Object.assign(socket, { onclose: null, onerror: null }).close())
  );
}

function standingsOf({ page }: Visitor): Promise<string[]> {
  return page.$$eval(
    ".standings li",
    (rows) =>
      rows.map((row) =>
        ["bdi", ".remark", ".points-won"].map((cell) => row.querySelector(cell)!.textContent).join("|")
      ),
  );
}

function scoreAt(replay: Replay, tick: number): number {
  return new Playback(kickflip, replay, replay.inputs).seek(tick).state.score;
}

testWith(["chromium"], "parties in Chromium", async (test) => {
  await using server = await startLocalServer({ site: await buildSite() });
  await using browser = await launchChromium();

  await test.step("three browsers finish a party: one joins late, one reloads and one leaves mid-turn", async () => {
    const ada = await arrive(browser, "Ada", `${server.url}/party/`);
    await ada.see("Make a room");
    await ada.assertAccessible();
    await ada.click("Make a room");
    await ada.see("Waiting for a friend");
    const link = await ada.page.$eval(".invite input", (input) => input.value);
    const code = await ada.page.$eval(".room-code", (element) => element.textContent);

    const bo = await arrive(browser, "Bo", `${server.url}/party/`);
    await bo.see("Make a room");
    await bo.page.type("#room", `${code.toLowerCase()}\n`);
    await meanwhile([ada, bo], ada.see("2 players in the room: Ada, Bo"));
    await ada.assertAccessible();
    await bo.click("Start");
    await meanwhile([ada, bo], ada.phase("ready"));

    const { seed } = await ada.page.evaluate(() => JSON.parse(Object.values(sessionStorage)[0]).state.round);
    const [adas, bos, cys] = [9, 20, 13].map((seconds) => keyboardFlight({ game: kickflip.id, seed, seconds }));
    await ada.play(adas, { to: 7 * SECOND });

    const cy = await arrive(browser, "Cy", link);
    await meanwhile([bo], cy.see("Catching up ×3"));
    await cy.assertAccessible();
    await cy.click("Jump to live");
    await cy.see(/\bLIVE\b/);
    assert.ok(Number(await cy.page.$eval(".score", (score) => score.textContent)) >= scoreAt(adas, 6 * SECOND));

    await ada.page.reload();
    await ada.click("Resume");
    while (!await ada.page.$('[data-phase="playing"]')) await ada.pass(100), await ada.pass(0);
    await ada.pass(500 / SECOND);
    await ada.play(adas, { from: 7 * SECOND });

    await meanwhile([ada, bo, cy], bo.phase("ready"));
    await bo.see(`leads with ${adas.score}`);
    await bo.see(/Level with .Ada/);
    await bo.play(bos, { to: 6 * SECOND });
    const bosScore = scoreAt(bos, 6 * SECOND);
    await cy.until("Bo's score", async () => (await standingsOf(cy)).includes(`Bo||${bosScore}`));
    await bo.leave();
    await meanwhile([ada, cy], cy.see("Dropped out"));
    await Promise.all([ada, cy].map((guest) => guest.pass(GRACE_MS, 250)));
    await meanwhile([ada, cy], cy.phase("ready"));
    await cy.playThrough(cys);
    await ada.pass(7000, 250);

    await meanwhile([ada, cy], ada.see(/Cy. wins!/).then(() => cy.see("You win!")));
    assert.ok(bosScore > 0);
    for (const guest of [ada, cy]) {
      assert.deepEqual(await standingsOf(guest), [`Cy||${cys.score}`, `Ada||${adas.score}`, `Bo|left|${bosScore}`]);
    }
    await ada.assertAccessible();

    await ada.click("Play Snake");
    await meanwhile([ada, cy], cy.see("Snake: Your turn!"));
    await ada.pass(11_000, 500);
    await meanwhile([ada], ada.click("Skip their turn"));
    await meanwhile([ada, cy], ada.phase("ready").then(() => cy.phase("watching")));
    await Promise.all([ada.leave(), cy.leave()]);
  });

  await test.step("a site with no backend says why it has no parties", async () => {
    const guest = await Visitor.arrive(browser);
    await guest.page.setRequestInterception(true);
    guest.page.on(
      "request",
      (request) => request.url().endsWith("/config.json") ? request.respond({ body: "{}" }) : request.continue(),
    );
    await guest.page.goto(`${server.url}/party/?room=BCDFGH`);
    await guest.see("Parties need a server");
    await guest.leave();
  });

  await test.step("a guest is told of an empty room, other rules, a full room and a lost connection, and wakes from a lock", async () => {
    const guest = await arrive(browser, "Di", `${server.url}/party/?room=BCDFGH`);
    await meanwhile([guest], guest.pass(3500, 500).then(() => guest.see("Nobody is in this room")));
    await guest.assertAccessible();

    const [newer, ...bots] = createBots(9, 1);
    newer.room.openRound({ ...kickflip, rules: kickflip.rules + 1 }, 1, false, 0);
    const dismissNewer = seatBot(connectTo(server), "BCDFGH", newer);
    await meanwhile([guest], guest.see("A different version"));
    await dismissNewer();

    bots[0].room.openRound(kickflip, 1, false, 0);
    const dismissals = bots.map((bot) => seatBot(connectTo(server), "BCDFGH", bot));
    await guest.until("eight bots", () => bots[0].room.attendance.present.length === 8);
    await guest.click("Reload");
    await guest.see("This room is full");
    await dismissals.pop()!();
    await Promise.all([guest.page.waitForNavigation(), guest.click("Try again")]);
    await meanwhile([guest], guest.see("8 players in the room"));

    await loseSocketWhileLocked(guest);
    await guest.until("the guest to drop out", () => bots[0].room.attendance.present.length === 7);
    await guest.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    await guest.until("the guest to be back", () => bots[0].room.attendance.present.length === 8);

    await Promise.all(dismissals.map((dismiss) => dismiss()));
    await server.close();
    await guest.see("Connection lost");
    await guest.leave();
  });
});
