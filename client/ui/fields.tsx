import type { ComponentProps } from "preact";
import { MAX_NAME_UNITS } from "../../shared/player/name.ts";

/** For the name of a player or a league. */
export function NameInput(props: ComponentProps<"input">) {
  return <input dir="auto" maxLength={MAX_NAME_UNITS} {...props} />;
}

/** A link that is selected whole when it takes the focus, ready to be copied by hand. */
export function LinkField(props: ComponentProps<"input">) {
  return <input readOnly onFocus={(event) => event.currentTarget.select()} {...props} />;
}
