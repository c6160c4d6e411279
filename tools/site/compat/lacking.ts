import { readFileSync } from "node:fs";

/**
 * What one of the oldest browsers lacks, as tools/harness/record-lacking.ts finds it in MDN's data (CC0). Scripts' features are written
 * `structuredClone`, `Response.json` and `.toSorted()`. Styles' are written `zoom:`, `overflow:clip`, `:has`, `@layer`,
 * `color-mix()` and `1dvh`.
 */
export const LACKING_FILE = new URL("lacking.txt", import.meta.url);

export function readLacking(): Set<string> {
  return new Set(readFileSync(LACKING_FILE, "utf8").trim().split(/\s/));
}
