export type Parameter = string | number | boolean | null | Uint8Array;

/** Both drivers give bigint as a number and bytea as a Uint8Array. Pass JSON as text, cast with `$1::text::jsonb`. */
export interface Queries {
  query<Row>(sql: string, parameters?: readonly Parameter[]): Promise<Row[]>;
  /** Several statements, with no parameters. */
  script(sql: string): Promise<void>;
}

/**
 * Queries that are asked at the same time may share a round trip, so a screen costs one while each function that reads
 * for it keeps its own statement. Each still succeeds or fails by itself, and they run in no promised order.
 */
export interface Store extends Queries {
  /** Commits if `work` resolves. Inside it, use only the queries that it is given. */
  transaction<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

/** A list of numbers or ids as one parameter, for `$1::text::uuid[]` and the like. */
export function listParameter(values: readonly (number | string)[]): string {
  return `{${values.join(",")}}`;
}

/** Adds a parameter to the statement being written, and gives its placeholder. */
export type Bind = (value: Parameter) => string;

/** Runs a statement that binds its parameters as it is written. */
export function queryWith<Row>(store: Queries, write: (bind: Bind) => string) {
  const parameters: Parameter[] = [];
  return store.query<Row>(write((value) => `$${parameters.push(value)}`), parameters);
}

/** The one value that a statement selects, as `value`. */
export async function queryValue<Value>(store: Queries, sql: string, parameters: readonly Parameter[]): Promise<Value> {
  return (await store.query<{ value: Value }>(sql, parameters))[0].value;
}
