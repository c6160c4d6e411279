/** The SQL for each field of a row. */
export type Columns<Row> = Record<keyof Row, string>;

/** A select list. */
export function named<Row>(columns: Columns<Row>): string {
  return Object.entries(columns).map(([field, sql]) => `${sql} as "${field}"`).join(", ");
}
