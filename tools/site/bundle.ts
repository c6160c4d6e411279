import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

export const CLIENT = fileURLToPath(new URL("../../client/", import.meta.url));
const OUT = join(CLIENT, "out");
const COMMON = "common-code";

const OPTIONS = {
  absWorkingDir: CLIENT,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: "es2022",
  jsx: "automatic",
  jsxImportSource: "preact",
  write: false,
} satisfies esbuild.BuildOptions;

/** A script or stylesheet. Its path, from the site's root, has its content's hash in it. */
export interface Asset {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** The source that it is the entry to, if any. Sources are named from client/. */
  entry?: string;
  sources: string[];
  /** The assets that it needs before it can run. */
  imports: Asset[];
  lazyImports: Asset[];
}

/**
 * Bundles the entries. esbuild makes a chunk for each set of entries that share code, which would cut the first entry
 * into many tiny files. So a first pass finds what that entry shares, and the second has every entry import all of it.
 */
export async function bundleAssets(entries: string[]): Promise<Asset[]> {
  const draft = await split(entries, []);
  const [, ...chunks] = neededBy(draft.find(({ entry }) => entry === entries[0])!);
  return split(entries, chunks.flatMap(({ sources }) => sources));
}

/** One classic script, with each name in `constants` replaced by its value. */
export async function bundleScript(entry: string, constants: Record<string, unknown>): Promise<string> {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  return (await esbuild.build({ ...OPTIONS, entryPoints: [entry], format: "iife", define })).outputFiles[0].text;
}

/** An asset, then all that it imports before it can run, or with `lazily` all that it can ever import. */
export function neededBy(asset: Asset, { lazily = false } = {}): Asset[] {
  const needed = new Set([asset]);
  for (const { imports, lazyImports } of needed) {
    for (const next of lazily ? [...imports, ...lazyImports] : imports) needed.add(next);
  }
  return [...needed];
}

export function slashed(path: string): string {
  return path.replaceAll("\\", "/");
}

async function split(entries: string[], common: string[]): Promise<Asset[]> {
  const { outputFiles, metafile: { outputs } } = await esbuild.build({
    ...OPTIONS,
    entryPoints: entries,
    outdir: OUT,
    entryNames: "assets/[name]-[hash]",
    chunkNames: "assets/[name]-[hash]",
    splitting: true,
    format: "esm",
    metafile: true,
    inject: [COMMON],
    plugins: [importerOf(common)],
  });

  const assets = new Map<string, Asset>();
  for (const file of outputFiles) {
    const key = slashed(relative(CLIENT, file.path));
    const { entryPoint: entry, inputs } = outputs[key];
    const path = slashed(relative(OUT, file.path)), bytes = new Uint8Array(file.contents);
    const sources = Object.keys(inputs).filter((source) => !source.startsWith(COMMON));
    assets.set(key, { path, bytes, entry, sources, imports: [], lazyImports: [] });
  }
  for (const [key, asset] of assets) {
    for (const { path, kind } of outputs[key].imports) {
      if (kind === "import-statement") asset.imports.push(assets.get(path)!);
      if (kind === "dynamic-import") asset.lazyImports.push(assets.get(path)!);
    }
  }
  return [...assets.values()];
}

/** Supplies the module `COMMON`, which does nothing but import `sources`. */
function importerOf(sources: string[]): esbuild.Plugin {
  const contents = sources.map((source) => `import ${JSON.stringify(`./${source}`)};`).join("\n");
  return {
    name: COMMON,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${COMMON}$`) }, ({ path }) => ({ path, namespace: COMMON }));
      build.onLoad({ filter: /./, namespace: COMMON }, () => ({ contents, resolveDir: CLIENT }));
    },
  };
}
