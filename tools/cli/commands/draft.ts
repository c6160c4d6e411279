import { serialize } from "node:v8";
import type { Command } from "commander";
import { siteZone } from "../serving.ts";

/** `serve` runs this as it starts, and after each edit. */
export default function addDraft(program: Command): void {
  program.command("draft <what> <file>", { hidden: true }).action(async (what: "site" | "draft", file: string) => {
    const timeZone = siteZone().name;
    const built = what === "site"
      ? (await import("../../site/build.ts")).buildSite({ timeZone })
      : (await import("../../watch/draft.ts")).buildDraft(timeZone);
    await Deno.writeFile(file, serialize(await built));
  });
}
