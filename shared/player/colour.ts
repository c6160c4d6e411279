/** The colours that the site offers. Each reads against both the day and the night sky. */
export const PALETTE = {
  red: "#ff4d5e",
  orange: "#ff9433",
  yellow: "#ffd83d",
  green: "#4be08a",
  cyan: "#3fd8f0",
  blue: "#5b8cff",
  purple: "#b678ff",
  pink: "#ff7ac8",
} as const;

export const DEFAULT_COLOUR: string = PALETTE.red;

/** A colour as lower-case `#rrggbb`, from that form, `#rgb` or a palette name. The `#` may be missing. */
export function parseColour(text: string): string | undefined {
  const lower = text.trim().toLowerCase();
  if (Object.hasOwn(PALETTE, lower)) return PALETTE[lower as keyof typeof PALETTE];
  const digits = /^#?([0-9a-f]{6}|[0-9a-f]{3})$/.exec(lower)?.[1];
  if (digits) return "#" + (digits.length === 3 ? digits.replace(/./g, "$&$&") : digits);
}
