import { useWindowEvent } from "../ui/hooks.ts";
import { isOn } from "./settings.ts";

/** Handlers by `KeyboardEvent.key`. They rest while the operator types, or a dialog is open. */
export function useHotkeys(handlers: Record<string, (() => void) | false | undefined>): void {
  useWindowEvent("keydown", (event) => {
    const handler = handlers[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!handler || event.ctrlKey || event.metaKey || event.altKey || !isOn("hotkeys")) return;
    const target = event.target as HTMLElement;
    const hasOwnUse = `input:not([type=range]), textarea${event.key === " " ? ", button, select, summary" : ""}`;
    if (target.matches?.(hasOwnUse) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    handler();
  });
}
