// A league's page lists each member up to five times. Packed, it has each id, name and colour once, and rows as lists.
import type { Member } from "./answers.ts";

/** A list of rows about members. Each line is an index in `people`, and then a value for each column. */
interface PackedRows {
  columns: string[];
  lines: [number, ...unknown[]][];
}

export interface Packed {
  people: [id: string, name: string, colour: string][];
  answer: unknown;
}

export function pack(answer: object): Packed {
  // A name is part of who is meant, as a look-alike's number can differ from one table to another.
  const people: Packed["people"] = [], indexes = new Map<string, number>();
  function indexOf({ id, name, colour }: Member): number {
    const key = id + name + colour;
    if (!indexes.has(key)) indexes.set(key, people.push([id, name, colour]) - 1);
    return indexes.get(key)!;
  }
  function packRows(value: object): PackedRows | undefined {
    if (!Array.isArray(value) || value[0]?.colour === undefined) return undefined;
    const columns = Object.keys(value[0]).filter((key) => !["id", "name", "colour"].includes(key));
    return { columns, lines: value.map((row) => [indexOf(row), ...columns.map((key) => row[key])]) };
  }
  return { answer: replaced(answer, packRows), people };
}

export function unpack<Answer>({ people, answer }: Packed): Answer {
  return replaced(answer, (value) => {
    const { columns, lines } = value as Partial<PackedRows>;
    return lines?.map(([index, ...values]) => {
      const [id, name, colour] = people[index];
      return { id, name, colour, ...Object.fromEntries(columns!.map((key, at) => [key, values[at]])) };
    });
  }) as Answer;
}

/** A copy in which each object or list is what `replace` gives for it, if it gives anything. */
function replaced(value: unknown, replace: (value: object) => unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const inner = (each: unknown) => replaced(each, replace);
  return replace(value) ??
    (Array.isArray(value)
      ? value.map(inner)
      : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inner(each)])));
}
