import { useState } from "preact/hooks";
import { limitsOfCertifying } from "../../shared/api/concerns.ts";
import type { Ruled, RunCase } from "../../shared/api/operator-responses.ts";
import { isolated } from "../../shared/player/name.ts";
import { RULINGS } from "../../shared/ranked/rulings.ts";
import { catalogue } from "../view/site-games.ts";
import { useHotkeys } from "./hotkeys.ts";
import { ReasonDialog } from "./modal.tsx";
import { ACTION_LABELS, type Offer, offersFor } from "./offers.ts";
import { sendRuling } from "./send-ruling.ts";

export function RulingBar({ found, onRuled }: { found: RunCase; onRuled(ruled: Ruled): void }) {
  const [chosen, setChosen] = useState<Offer & { seenEntryId: number }>();
  const offers = offersFor(found), { id, name } = found.run;
  const choose = (offer: Offer) => setChosen({ ...offer, seenEntryId: found.log[0]?.id ?? 0 });
  useHotkeys(Object.fromEntries(offers.flatMap((offer) => offer.key ? [[offer.key, () => choose(offer)]] : [])));
  return (
    <div class="rulings" role="group" aria-label="Rulings">
      {offers.map((offer) => (
        <button
          type="button"
          key={offer.action}
          class={offer.action}
          aria-keyshortcuts={offer.key}
          onClick={() => choose(offer)}
        >
          {ACTION_LABELS[offer.action]}
          {offer.key && <kbd aria-hidden="true">{offer.key}</kbd>}
        </button>
      ))}
      {chosen && (
        <ReasonDialog
          verb={ACTION_LABELS[chosen.action]}
          about={isolated(name)}
          effect={RULINGS[chosen.action]}
          warnings={chosen.action === "certify" ? limitsOfCertifying(found.run, catalogue.scoringOf(found.run)) : []}
          reasons={chosen.reasons}
          send={(why) => sendRuling(id, { ...why, action: chosen.action }, chosen.seenEntryId)}
          onDone={onRuled}
          onClose={() => setChosen(undefined)}
        />
      )}
    </div>
  );
}
