import type { Home } from "../../shared/api/responses.ts";
import { Empty } from "../ui/states.tsx";
import { RunReview } from "./review.tsx";

/** Why the player cannot play ranked, and their appeal. */
export function Banned({ ban }: Pick<Home, "ban">) {
  return (
    <>
      <Empty icon="lock">This account is barred from ranked play. Everything else is still open.</Empty>
      {ban && <RunReview runId={ban.runId} />}
    </>
  );
}
