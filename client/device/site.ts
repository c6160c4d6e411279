/** A URL from the site's root, wherever the site is hosted. Every script is in assets/, one folder down. */
export function siteUrl(path = ""): string {
  return new URL(`../${path}`, import.meta.url).href;
}
