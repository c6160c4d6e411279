export function randomUint32(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP, which is how phones join over a LAN. */
export function randomUuid(): string {
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => (randomUint32() & 15).toString(16));
}
