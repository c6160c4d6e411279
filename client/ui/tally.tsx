import type { Game } from "../../shared/engine/game.ts";
import { formatTicks } from "./format.ts";

interface TallyProps {
  game: Game;
  score: number;
  ticks: number;
  /** More figures, by name. */
  more?: Record<string, string | number | undefined>;
}

/** A run's figures, large. */
export function Tally({ game, score, ticks, more }: TallyProps) {
  const figures = { Score: score, ...more, Time: formatTicks(game, ticks) };
  return (
    <dl class="tally">
      {Object.entries(figures).filter(([, value]) => value !== undefined).map(([name, value]) => (
        <div key={name}>
          <dt class="soft">{name}</dt>
          <dd class="display">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
