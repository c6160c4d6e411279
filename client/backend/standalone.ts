import { useLoad } from "../ui/hooks.ts";
import { loadConfig } from "./config.ts";

let known: boolean | undefined;

/** Whether the site has no backend. Undefined until that is known, which is once a page. */
export function useStandalone(): boolean | undefined {
  useLoad(async () => known = await loadConfig().then((config) => !config, () => false), []);
  return known;
}
