import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import type { JSHandle, Page } from "puppeteer-core";
import { project } from "../project/current.ts";
import { recolourStyles } from "../site/identity.ts";
import { handOverGames, SITE_GAMES } from "../site/site-games.ts";
import type { Studio } from "./studio-page.tsx";

const PAGE = `<!DOCTYPE html><meta name="viewport" content="width=device-width, initial-scale=1"><body>`;

/** Loads the client's screens and styles into `page`. */
export async function openStudio(page: Page): Promise<JSHandle<Studio>> {
  const { outputFiles: [script, styles] } = await esbuild.build({
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    entryPoints: ["studio-page.tsx", "../../client/style.css"],
    outdir: "out",
    bundle: true,
    jsx: "automatic",
    jsxImportSource: "preact",
    // A classic script has no address of its own.
    define: { "import.meta.url": "location.href" },
    write: false,
    inject: [SITE_GAMES],
    plugins: [handOverGames(project), recolourStyles(project)],
  });
  await esbuild.stop();
  await page.goto(`data:text/html,${encodeURIComponent(PAGE)}`);
  await page.addStyleTag({ content: styles.text });
  await page.addScriptTag({ content: script.text });
  return await page.evaluateHandle("studio") as JSHandle<Studio>;
}
