// Finds the links in what someone pasted, after chat apps, mail scanners and editors have had their way with it.

/** Several times the code of a longest run with a random input on every tick. */
export const MAX_PASTE_LENGTH = 100_000;
const MAX_LINKS = 10;
/** A chat app's redirect inside a mail scanner's is two. */
const MAX_REDIRECTS = 3;
/** How a link ends that was shortened for show, or is the label of one in Markdown. */
const LABEL = /^[^\s)>]*?(?:…|\.\.\.|\]\()/;

/** The text as it stands, then with each layer of percent escapes undone: redirectors add them, but so can damage. */
function readingsOf(pasted: string): string[] {
  const readings = [pasted.slice(0, MAX_PASTE_LENGTH)];
  while (readings.length <= MAX_REDIRECTS) readings.push(unescaped(readings[readings.length - 1]));
  return [...new Set(readings)];
}

/**
 * Each link in a text, from a match of the global pattern `start` up to the next, in every reading that shows them
 * all. They come in order, except that labels come last. With no match, the whole text is the one link.
 */
export function linksIn(pasted: string, start: RegExp): string[][] {
  const readings = readingsOf(pasted);
  const cuts = readings.map((text) => {
    const starts = Array.from(text.matchAll(start), ({ index }) => index);
    return starts.slice(0, MAX_LINKS).map((index, nth) => text.slice(index, starts[nth + 1]));
  });
  const count = Math.max(...cuts.map(({ length }) => length));
  if (count === 0) return [readings];
  const complete = cuts.filter(({ length }) => length === count);
  const links = complete[0].map((_, nth) => [...new Set(complete.map((cut) => cut[nth]))]);
  return links.sort(([a], [b]) => Number(LABEL.test(a)) - Number(LABEL.test(b)));
}

/**
 * The letters and digits that follow `mark` in each link of a text, likeliest first. Spaces and line breaks are
 * skipped, so a value may run on into the words after its link: take as much of it as a value has.
 */
export function valuesIn(pasted: string, mark: RegExp): string[] {
  const value = new RegExp(`^${mark.source}([0-9a-z]*)`, "i");
  const unwrapped = (link: string) => link.normalize("NFKC").replace(/-?[\r\n][\s>]*|[\s\p{Cf}+]/gu, "");
  const links = linksIn(unwrapped(pasted.slice(0, MAX_PASTE_LENGTH)), new RegExp(mark, "gi"));
  return [...new Set(links.flat().flatMap((link) => value.exec(unwrapped(link))?.[1] ?? []))];
}

function unescaped(text: string): string {
  return text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    return new TextDecoder().decode(Uint8Array.from(escapes.split("%").slice(1), (hex) => parseInt(hex, 16)));
  });
}
