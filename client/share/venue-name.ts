import type { Venue } from "../../shared/codec/card.ts";

/** `standalone` is for a site with no backend, which calls the date-seeded course its Daily. */
export function venueName(venue: Venue, standalone: boolean): string {
  if (venue.kind === "free") return `Free course ${venue.seed}`;
  return `${venue.kind === "warm-up" && !standalone ? "Warm-up" : "Daily"} ${venue.day}`;
}
