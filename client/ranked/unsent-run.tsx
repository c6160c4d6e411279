import { useEffect } from "preact/hooks";
import type { Game } from "../../shared/engine/game.ts";
import { explain } from "../backend/api.ts";
import { Failure, Loading } from "../ui/states.tsx";
import type { Ticket } from "./saved-run.ts";
import { useRankedRun } from "./use-ranked-run.ts";

/** Sends a run that ended on an earlier visit before the server had all of it. */
export default function UnsentRun({ game, ticket, onSent }: { game: Game; ticket: Ticket; onSent(): void }) {
  const { problem, stopped } = useRankedRun(game, ticket);
  useEffect(() => void (stopped && onSent()), [stopped]);
  if (stopped) return null;
  return problem
    ? (
      <Failure>
        {explain(problem)} Your Daily {ticket.day} is saved here, and will be sent as soon as it can be.
      </Failure>
    )
    : <Loading>Sending your Daily {ticket.day}…</Loading>;
}
