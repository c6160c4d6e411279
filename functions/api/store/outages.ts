import type { Outage, OutageCause } from "../../../shared/api/outage-client.ts";
import type { Span } from "../../../shared/ranked/evidence.ts";
import { UNSENT_PLAY_MS } from "../../../shared/ranked/left.ts";
import { type Queries, queryValue } from "./store.ts";

/**
 * A gap in the pulse is an outage if it lasts `leastMs`, and regulars' runs on this many networks had each sent play
 * just before it. Accounts can be farmed, so only its first `mostMs` are excused, and none for `apartMs` after it,
 * until an operator declares the rest.
 */
const SILENCE = JSON.stringify({
  leastMs: 30_000,
  mostMs: 120_000,
  apartMs: 3_600_000,
  networks: 3,
  justBeforeMs: UNSENT_PLAY_MS,
});

const MOST_LISTED = 100;

/** A time when this process knows that it could not serve. Another may have. */
export interface Absence {
  fromMs: number;
  toMs: number;
  cause: Extract<OutageCause, "restart" | "clock" | "database">;
}

/** Gives the time of the pulse. A request may have arrived up to `marginMs` after the last one, so no outage begins before that. */
export function recordPulse(store: Queries, nowMs: number, marginMs: number, absences: readonly Absence[]) {
  const sql = "select ghostlap.record_pulse($1, $2, $3::text::jsonb, $4::text::jsonb) as value";
  return queryValue<number>(store, sql, [nowMs, marginMs, JSON.stringify(absences), SILENCE]);
}

/** The outages in force that overlap a day. */
export async function readSpans(store: Queries, fromMs: number, toMs: number): Promise<Span[]> {
  const spans = await queryValue<Span[]>(store, "select ghostlap.outages_since($1) as value", [fromMs]);
  return spans.filter(([startMs]) => startMs < toMs);
}

export interface StoredOutage extends Omit<Outage, "from" | "to"> {
  fromMs: number;
  toMs: number;
}

/** The latest outages, or the one with this id. */
export function readOutages(store: Queries, id: number | null = null): Promise<StoredOutage[]> {
  return store.query(
    `select id, from_ms as "fromMs", to_ms as "toMs", cause, reason, withdrawn_ms is not null as withdrawn,
       withdrawn_reason as "withdrawnReason",
       (select email from ghostlap.operators where id = outage.operator_id) as "operatorEmail"
     from ghostlap.outages outage where $1::bigint is null or id = $1 order by id desc limit ${MOST_LISTED}`,
    [id],
  );
}

export interface OperatorsWord {
  operatorId: string;
  reason: string;
}

/** Gives the outage's id. The same span again is the same outage, so a retry adds nothing. */
export async function insertOutage(store: Queries, [fromMs, toMs]: Span, { operatorId, reason }: OperatorsWord) {
  const [{ id }] = await store.query<{ id: number }>(
    `insert into ghostlap.outages as outage (from_ms, to_ms, cause, operator_id, reason) values ($1, $2, 'operator', $3, $4)
     on conflict (to_ms, from_ms) where withdrawn_ms is null do update set reason = outage.reason returning id`,
    [fromMs, toMs, operatorId, reason],
  );
  return id;
}

export async function withdrawOutage(store: Queries, id: number, { operatorId, reason }: OperatorsWord, nowMs: number) {
  await store.query(
    `update ghostlap.outages set withdrawn_ms = $2, withdrawn_by = $3, withdrawn_reason = $4
     where id = $1 and withdrawn_ms is null`,
    [id, nowMs, operatorId, reason],
  );
}
