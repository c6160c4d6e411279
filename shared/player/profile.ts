/** How a player appears to others. */
export interface Profile {
  name: string;
  /** `#rrggbb`. */
  colour: string;
}
