import { readdir, readFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { recordShowreel } from "./showreel.ts";
import { type PageAssets, renderPage } from "./page.ts";

/** What `config.json` holds: both fields, or neither for a site with no backend. */
export interface SiteConfig {
  supabaseUrl?: string;
  publishableKey?: string;
}

/** The site's files, by path from its root with no leading slash. */
export type Site = Map<string, Uint8Array<ArrayBuffer>>;

const CLIENT = fileURLToPath(new URL("../../client/", import.meta.url));
const OUT = join(CLIENT, "out");

/** Each `index.html` under client/ is a page, with a `main.tsx` and a `style.css` beside it. */
export async function buildSite(config: SiteConfig = {}): Promise<Site> {
  const sources = await readdir(CLIENT, { recursive: true });
  const pages = sources.filter((path) => /(^|[\\/])index\.html$/.test(path));
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: CLIENT,
    entryPoints: pages.flatMap(sourcesOf),
    outdir: OUT,
    entryNames: "assets/[name]-[hash]",
    chunkNames: "assets/[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    metafile: true,
    write: false,
  });
  await esbuild.stop();

  const site: Site = new Map();
  const encoder = new TextEncoder();
  for (const file of outputFiles) site.set(slashed(relative(OUT, file.path)), new Uint8Array(file.contents));
  for (const page of pages) {
    const template = await readFile(join(CLIENT, page), "utf8");
    const html = renderPage(template, slashed(page), assetsOf(metafile, page), config);
    site.set(slashed(page), encoder.encode(html));
  }
  for (const name of await readdir(join(CLIENT, "public"))) {
    site.set(name, new Uint8Array(await readFile(join(CLIENT, "public", name))));
  }
  site.set("showreel.json", encoder.encode(JSON.stringify(recordShowreel())));
  site.set("config.json", encoder.encode(JSON.stringify(config) + "\n"));
  return site;
}

function sourcesOf(page: string): string[] {
  return ["main.tsx", "style.css"].map((name) => slashed(join(dirname(page), name)));
}

/** A page's script, the chunks that it imports before it can run, and its stylesheet. */
function assetsOf({ outputs }: esbuild.Metafile, page: string): PageAssets {
  const [script, stylesheet] = sourcesOf(page)
    .map((source) => Object.keys(outputs).find((path) => outputs[path].entryPoint === source)!);
  const needed = new Set([script]);
  for (const path of needed) {
    for (const next of outputs[path].imports) if (next.kind === "import-statement") needed.add(next.path);
  }
  const sitePath = (path: string) => path.replace(/^out\//, "");
  return { scripts: [...needed].map(sitePath), stylesheet: sitePath(stylesheet) };
}

function slashed(path: string): string {
  return path.replaceAll("\\", "/");
}
