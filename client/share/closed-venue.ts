import type { Ghost } from "../../shared/api/responses.ts";
import type { Venue } from "../../shared/codec/card.ts";
import { api } from "../backend/api.ts";
import { useLoad } from "../ui/hooks.ts";

/** Where a race against a ranked run's ghost can be shared: nowhere, until the server has made that day's seed public. */
export function useClosedVenue({ day, replay: { game, rules, seed } }: Ghost): Venue | undefined {
  const [info] = useLoad(() => api.day(game, day), [game, day]);
  return info?.ok && info.value.seed === seed ? { kind: "closed-daily", game, rules, seed, day } : undefined;
}
