/** Only these fields of a value, so that an answer cannot give away one that is added later. */
export function pick<Value, Key extends keyof Value>(value: Value, ...keys: Key[]): Pick<Value, Key> {
  const picked = {} as Pick<Value, Key>;
  for (const key of keys) picked[key] = value[key];
  return picked;
}
