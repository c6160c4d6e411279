import type { Home } from "../../shared/api/responses.ts";
import { medalOf } from "../../shared/engine/medals.ts";
import { calendar } from "../backend/today.ts";
import { LeaderLink } from "../board/rows.tsx";
import { linkTo } from "../device/links.ts";
import { gameBy, placeInWords } from "../record/day-runs.tsx";
import { Week } from "../record/week.tsx";

/** The player's last seven dates and their best, and how yesterday's Daily ended. */
export function History({ gameId, home }: { gameId: string; home: Home }) {
  const { today, yesterday, best } = home, days = { gameId, standalone: false };
  const dates = home.dates.map(({ date, runs }) => {
    const noon = new Date(`${date}T12:00`);
    return {
      label: noon.toLocaleDateString([], { weekday: "short" }),
      day: Math.max(1, Math.min(calendar.dayAt(noon.getTime()), today.day)),
      runs: runs.map((run) => {
        const medal = run.status === "certified" ? medalOf(gameBy(days, run.rules), run.day, run.score) : undefined;
        return { ...run, medal: medal?.id ?? null };
      }),
    };
  });
  return (
    <Week days={days} dates={dates} best={best}>
      {yesterday?.winner && (
        <LeaderLink
          game={gameBy(days, yesterday.rules)}
          leader={yesterday.winner}
          label={describe(yesterday)}
          href={linkTo.board(gameId, yesterday.day)}
        />
      )}
    </Week>
  );
}

function describe({ closed, run, players }: NonNullable<Home["yesterday"]>): string {
  const place = run?.rank ? ` · you were ${placeInWords({ rank: run.rank, players })}` : "";
  return `Yesterday's ${closed ? "winner" : "leader"}${place}`;
}
