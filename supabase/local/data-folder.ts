import { join } from "node:path";
import { StartError } from "./start-error.ts";

/**
 * Makes the folder and holds it until disposed, because two servers on one PGlite folder would corrupt it. The
 * operating system keeps the lock, so it ends with the process however that ends.
 */
export function lockDataFolder(folder: string): Disposable {
  const file = openLockFile(folder);
  if (file.tryLockSync(true)) return file;
  file.close();
  throw new StartError(
    `Another Ghostlap server is already using the data folder ${folder}. Stop it, or set GHOSTLAP_DATA to another folder.`,
  );
}

function openLockFile(folder: string): Deno.FsFile {
  try {
    // The folder holds the key that signs tokens, and the seeds of open days.
    Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
    return Deno.openSync(join(folder, "lock"), { create: true, write: true });
  } catch (error) {
    throw new StartError(`Cannot keep data in ${folder}: ${(error as Error).message}. Set GHOSTLAP_DATA to a folder.`);
  }
}
