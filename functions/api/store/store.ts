export type Parameter = string | number | boolean | null | Uint8Array;

/** Both drivers give bigint as a number and bytea as a Uint8Array. Pass JSON as text, cast with `$1::text::jsonb`. */
export interface Queries {
  query<Row>(sql: string, parameters?: readonly Parameter[]): Promise<Row[]>;
  /** Several statements, with no parameters. */
  script(sql: string): Promise<void>;
}

export interface Store extends Queries {
  /** Commits if `work` resolves. Inside it, use only the queries that it is given. */
  transaction<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

/** A list of numbers or ids as one parameter, for `$1::text::uuid[]` and the like. */
export function listParameter(values: readonly (number | string)[]): string {
  return `{${values.join(",")}}`;
}
