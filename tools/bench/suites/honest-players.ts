// How often an honest player on a poor network loses any of their run: `deno task bench honest-players [PLAYERS]`.
import { games } from "../../../shared/games/registry.ts";
import { playHonestly } from "../../honest-players/player.ts";
import { report } from "../measure.ts";

const players = Number(Deno.args[0] ?? 10_000);
for (const game of games) {
  const cutSeeds = [];
  for (let seed = 0; seed < players; seed++) {
    const { played, run } = await playHonestly(game, seed);
    if (run.countedTicks !== played.ticks || run.score !== played.score) cutSeeds.push(seed);
  }
  report(`${game.id}: runs not counted in full, of ${players}`, cutSeeds.length, "runs", { atMost: 0 });
  if (cutSeeds.length > 0) console.log(`  seeds: ${cutSeeds.join(", ")}`);
}
