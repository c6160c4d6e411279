import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";

export const CLIENT = fileURLToPath(new URL("../../client/", import.meta.url));

/** A script or stylesheet. Its path, from the site's root, has its content's hash in it. */
export interface Asset {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export function hashOf(contents: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 12);
}

export function slashed(path: string): string {
  return path.replaceAll("\\", "/");
}
