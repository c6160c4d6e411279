import type { Command } from "commander";
import { feedUrl } from "../../../shared/api/league-client.ts";
import { inviteLink, wallLink } from "../../../shared/leagues/keys.ts";
import { calendarIn } from "../../../shared/ranked/time-zone.ts";
import { START_OVER_PATH, withStartOver } from "../../demo/start-over.ts";
import { project } from "../../project/current.ts";
import { HOME } from "../../project/home.ts";
import {
  buildSiteApart,
  gameClock,
  serveUntilStopped,
  type ServingFlags,
  siteZone,
  withServingFlags,
} from "../serving.ts";

/** Not the port of `serve`. A browser keeps a guest for each port, so the demo leaves the real one alone. */
const DEFAULT_PORT = 8001;

export default function addDemo(program: Command): void {
  withServingFlags(program.command("demo"), DEFAULT_PORT)
    .description("serve a throwaway game with bot rivals, some of whom cheat")
    .action(demo);
}

async function demo(flags: ServingFlags): Promise<void> {
  console.error("The bots are playing their runs…");
  const { demoOptions } = await import("../../demo/demo.ts");
  const clock = gameClock(), timeZone = siteZone();
  const { keys, ...options } = demoOptions(clock, timeZone);
  const dataFolder = Deno.makeTempDirSync({ prefix: "ghostlap-demo-" });
  addEventListener("unload", () => Deno.removeSync(dataFolder, { recursive: true }));

  const site = buildSiteApart().then(withStartOver);

  async function describe({ url }: { url: string }): Promise<string[]> {
    const { league: { invite, readOnlyKey }, recoveryKey } = await keys;
    const { lastClosedDay } = calendarIn(timeZone, clock()).at(clock());
    const command = project.root === HOME ? "deno task ghostlap" : "npx ghostlap";
    return [
      `Start here, in the bots' league: ${inviteLink(url, invite)}`,
      `Its wall screen: ${wallLink(url, readOnlyKey)}`,
      `Its feed: ${feedUrl(url, readOnlyKey)}`,
      `Play as a bot with weeks in its record: ${url}/#/recover/${recoveryKey}`,
      `Start over as a new player: ${url}/${START_OVER_PATH}`,
      `Audit a closed day: ${command} audit --site ${url}/ --day ${lastClosedDay}`,
      `Operator commands reach this server with GHOSTLAP_DATA=${dataFolder}`,
      "This is a demo, and its data is thrown away when Ctrl+C stops it.",
    ];
  }
  // Closing the terminal must not leave the folder behind.
  await serveUntilStopped(flags, { ...options, dataFolder, site }, describe, ["SIGHUP"]);
}
