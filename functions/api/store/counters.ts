import type { Queries } from "./store.ts";

export async function countRefusal(store: Queries, game: string, day: number, cause: string): Promise<void> {
  await store.query(
    `insert into ghostlap.refusals as refusal (game, day, cause, count) values ($1, $2, $3, 1)
     on conflict (game, day, cause) do update set count = refusal.count + 1`,
    [game, day, cause],
  );
}

/** Adds to a subject's hits in the window that ends at `windowEndMs`, and returns how many there now are. */
export async function addHits(store: Queries, day: number, subject: string, windowEndMs: number, hits: number) {
  const [total] = await store.query<{ hits: number }>(
    `insert into ghostlap.rate_limits as counter (day, subject, window_end_ms, hits) values ($1, $2, $3, $4)
     on conflict (day, subject) do update
     set hits = $4 + case when counter.window_end_ms = $3 then counter.hits else 0 end, window_end_ms = $3
     returning hits`,
    [day, subject, windowEndMs, hits],
  );
  return total.hits;
}
