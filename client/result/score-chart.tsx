import type { Placing } from "../../shared/api/field.ts";
import { countsPoints, type Scoring } from "../../shared/engine/scoring.ts";
import { counted } from "../ui/format.ts";
import { Axis, BarChart, You } from "./bar-chart.tsx";
import { type Bar, barsOf, positionAmong, quantileOf } from "./bars.ts";

interface ScoreChartProps extends Pick<Placing, "scores" | "players" | "beaten"> {
  game: Scoring;
  score: number;
}

/** The day's scores, with the player's among them. */
export function ScoreChart({ game, score, scores, players, beaten }: ScoreChartProps) {
  const { formatScore } = game, bars = barsOf(scores, { leap: !countsPoints(game) });
  const own = bars.find(({ to }) => score <= to) ?? bars.at(-1)!;
  const nameOf = ({ from, to }: Bar) => from === to ? formatScore(from) : `${formatScore(from)} to ${formatScore(to)}`;
  return (
    <figure class="chart scores">
      <BarChart bars={bars} subject={`Players by score. Yours is ${formatScore(score)}`} nameOf={nameOf} lit={own}>
        <You at={positionAmong(bars, (own.from + own.to + 1) / 2)} />
      </BarChart>
      <Axis from={formatScore(0)} to={formatScore(bars.at(-1)!.to)}>scores</Axis>
      <figcaption>
        <b>{beaten > 0 ? `You beat ${counted(beaten, "player")}` : counted(players, "player")}</b>
        {`Middle score: ${formatScore(quantileOf(scores, 0.5))}`}
      </figcaption>
    </figure>
  );
}
