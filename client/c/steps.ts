/** The screens of a challenge, as fragments, so that Back and a reload work and the link itself stays as it came. */
export const STEP = {
  landing: "#/",
  race: "#/race",
  watch: "#/watch",
  warmUp: "#/warm-up",
  daily: "#/daily",
};

/** The page's address without its step. Any other fragment may be part of the link. */
export function linkInAddress(): string {
  return location.href.replace(/#\/[a-z-]*$/, "");
}
