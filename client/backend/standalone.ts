import { useLoad } from "../ui/hooks.ts";
import { loadConfig } from "./config.ts";

/** Whether the site has no backend. Undefined until that is known. */
export function useStandalone(): boolean | undefined {
  return useLoad(() => loadConfig().then((config) => !config, () => false), [])[0];
}
