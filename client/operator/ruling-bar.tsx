import { useState } from "preact/hooks";
import { limitsOfCertifying } from "../../shared/api/concerns.ts";
import type { Ruled, RunCase } from "../../shared/api/operator-responses.ts";
import { RULINGS } from "../../shared/ranked/rulings.ts";
import { isolated } from "../ui/format.ts";
import { operator } from "./connection.ts";
import { useHotkeys } from "./hotkeys.ts";
import { ACTION_LABELS, type Offer, offersFor } from "./offers.ts";
import { ReasonDialog } from "./reason-dialog.tsx";

export function RulingBar({ found, onRuled }: { found: RunCase; onRuled(ruled: Ruled): void }) {
  const [chosen, setChosen] = useState<Offer>();
  const offers = offersFor(found), { id, name } = found.run;
  useHotkeys(Object.fromEntries(offers.flatMap((offer) => offer.key ? [[offer.key, () => setChosen(offer)]] : [])));
  return (
    <div class="rulings" role="group" aria-label="Rulings">
      {offers.map((offer) => (
        <button
          type="button"
          key={offer.action}
          class={offer.action}
          aria-keyshortcuts={offer.key}
          onClick={() => setChosen(offer)}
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
          warnings={chosen.action === "certify" ? limitsOfCertifying(found.run) : []}
          reasons={chosen.reasons}
          send={(why) => operator.rule(id, { ...why, action: chosen.action })}
          onDone={onRuled}
          onClose={() => setChosen(undefined)}
        />
      )}
    </div>
  );
}
