import { useCallback, useState } from "preact/hooks";
import type { DayTable, League, WeekTable } from "../../shared/leagues/answers.ts";
import { Parcel, ShareOpener, SharingDialog } from "../share/parcel.tsx";
import { counted } from "../ui/format.ts";
import type { GameView } from "../view/view.ts";
import { leagueLink } from "./addresses.ts";
import { datesOf } from "./dates.ts";
import { drawTableCard } from "./table-card.ts";
import { type TableSummary, writeTable } from "./table-text.ts";
import { scoreOn } from "./tables.tsx";

interface ShareTableProps {
  view: GameView;
  league: League;
  table: DayTable | WeekTable;
}

export function ShareTable(props: ShareTableProps) {
  if (props.table.rows.length === 0) return null;
  return <ShareOpener label="Share this table" dialog={(close) => <TableDialog {...props} onClose={close} />} />;
}

/** The link is the page's, which only members can open, so a table can be posted anywhere. */
function TableDialog(props: ShareTableProps & { onClose(): void }) {
  // What is sent is what was previewed, whatever a poll brings meanwhile.
  const [summary] = useState(() => summarise(props));
  const draw = useCallback(() => drawTableCard(summary), []);
  const message = writeTable(summary, leagueLink.page(props.league.id, props.view.game.id));
  return (
    <SharingDialog title="Share this table" onClose={props.onClose}>
      <Parcel message={message} draw={draw} alt="A card with the table" noun="text" />
    </SharingDialog>
  );
}

function summarise({ view: { game }, league: { name: league }, table }: ShareTableProps): TableSummary {
  const soFar = table.closed ? "" : " so far";
  if ("day" in table) {
    const rows = table.rows.map((row) => ({
      ...row,
      figure: scoreOn(game.id, table, row.score),
      scored: row.score > 0,
    }));
    const waiting = table.closed ? 0 : table.waiting.length;
    return { league, subject: `${game.title} · Daily ${table.day}${soFar}`, rows, waiting };
  }
  const rows = table.rows.map((row) => ({ ...row, figure: counted(row.points, "pt"), scored: row.points > 0 }));
  return { league, subject: `${game.title} · ${datesOf(table)}${soFar}`, rows, waiting: 0 };
}
