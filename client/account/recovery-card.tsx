import { useEffect } from "preact/hooks";
import { askToKeepStorage } from "../device/recovery.ts";
import { RecoveryLink } from "./recovery-link.tsx";

export function RecoveryCard({ streak, onClose }: { streak: number; onClose(): void }) {
  useEffect(askToKeepStorage, []);
  return (
    <section class="card">
      <div class="row apart">
        <h2>{`Keep your ${streak}-day streak`}</h2>
        <button type="button" class="quiet" onClick={onClose}>Close</button>
      </div>
      <RecoveryLink />
    </section>
  );
}
