import type { Queries } from "./store.ts";

const SHORT_LIVED_TABLES = ["day_keys", "mailbox_tries", "rate_limits", "prints", "run_networks"];
const ROWS_PER_SWEEP = 1000;

const SWEEP = `with ${
  SHORT_LIVED_TABLES.map((table) =>
    `${table} as (delete from ghostlap.${table} where ctid = any(array(
       select ctid from ghostlap.${table} where day <= $1 order by day limit ${ROWS_PER_SWEEP} for update skip locked
     )))`
  )
} select`;

/** Deletes some of what closed days no longer need. Small bites, taken as players start, need no scheduler. */
export async function sweep(store: Queries, lastClosedDay: number): Promise<void> {
  await store.query(SWEEP, [lastClosedDay]);
}
