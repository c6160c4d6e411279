/**
 * The real clock plus the milliseconds that a file holds, read each time. No file means no offset. Anything but a
 * number leaves the offset as it was: a script's file is empty for a moment while it is rewritten.
 */
export function clockFromFile(path: string, warn: (message: string) => void): () => number {
  let offsetMs = 0;
  let lastText = "";
  return () => {
    const text = readOffset(path);
    if (text !== "" && text !== lastText) {
      if (Number.isFinite(Number(text))) offsetMs = Math.round(Number(text));
      else warn(`${path} should hold a number of milliseconds. The clock's offset stays at ${offsetMs}.`);
      lastText = text;
    }
    return Date.now() + offsetMs;
  };
}

function readOffset(path: string): string {
  try {
    return Deno.readTextFileSync(path).trim();
  } catch (error) {
    return error instanceof Deno.errors.NotFound ? "0" : String(error);
  }
}
