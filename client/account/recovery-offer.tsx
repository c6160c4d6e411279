import { useEffect, useRef } from "preact/hooks";
import type { Home } from "../../shared/api/responses.ts";
import { askToKeepStorage, isLinkWorthOffering, putOffOffer } from "../device/recovery.ts";
import { useRerender } from "../ui/hooks.ts";
import { RecoveryLink } from "./recovery-link.tsx";

/** Offers a guest a recovery link once their streak is worth keeping. `home` is undefined while it is not known. */
export function RecoveryOffer({ home }: { home?: Pick<Home, "me" | "streak"> }) {
  // A new link is shown only once, so the card stays until it is closed, whatever happens to `home`.
  const streak = useRef(0), rerender = useRerender();
  if (home?.me?.email === null && isLinkWorthOffering(home.streak)) streak.current = home.streak;

  function close(): void {
    putOffOffer(streak.current);
    streak.current = 0;
    rerender();
  }

  const isShown = streak.current > 0;
  useEffect(() => void (isShown && askToKeepStorage()), [isShown]);
  if (!isShown) return null;
  return (
    <section class="card">
      <div class="row apart">
        <h2>{`Keep your ${streak.current}-day streak`}</h2>
        <button type="button" class="quiet" onClick={close}>Close</button>
      </div>
      <RecoveryLink />
    </section>
  );
}
