/** Calls `make` only when the key is not the one of the last call. With no key, that is once. */
export function keepLast<Value, Key = void>(make: (key: Key) => Value): (key: Key) => Value {
  let last: { key: Key; value: Value } | undefined;
  return (key) => (last = last && last.key === key ? last : { key, value: make(key) }).value;
}
