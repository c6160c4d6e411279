// Evidence as bytes: a format number, then each row's figures as LEB128 varints. Figures that only rise are stored as
// the difference from the row before, which makes an input two bytes.
import type { Input } from "../../../shared/engine/replay.ts";
import type { Stamp } from "../../../shared/ranked/evidence.ts";

const FORMAT = 1;
const INPUT_RISES = [true, false];
const STAMP_RISES = [true, true, true];

export const packInputs = (inputs: readonly Input[]) => pack(inputs, INPUT_RISES);
export const packStamps = (stamps: readonly Stamp[]) => pack(stamps, STAMP_RISES);
export const unpackInputs = (bytes: Uint8Array) => unpack<Input>(bytes, INPUT_RISES);
export const unpackStamps = (bytes: Uint8Array) => unpack<Stamp>(bytes, STAMP_RISES);

function pack(rows: readonly (readonly number[])[], rises: readonly boolean[]): Uint8Array {
  const bytes = [FORMAT];
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rises.length; column++) {
      let rest = rows[row][column] - (rises[column] && row > 0 ? rows[row - 1][column] : 0);
      for (; rest >= 0x80; rest >>>= 7) bytes.push(rest & 0x7f | 0x80);
      bytes.push(rest);
    }
  }
  return Uint8Array.from(bytes);
}

function unpack<Row extends readonly number[]>(bytes: Uint8Array, rises: readonly boolean[]): Row[] {
  if (bytes[0] !== FORMAT) throw new Error(`Stored evidence has format ${bytes[0]}, but this release reads ${FORMAT}.`);
  const rows: (readonly number[])[] = [];
  for (let at = 1; at < bytes.length;) {
    const row = new Array<number>(rises.length);
    for (let column = 0; column < rises.length; column++) {
      let value = 0, shift = 0;
      for (; bytes[at] >= 0x80; shift += 7) value |= (bytes[at++] & 0x7f) << shift;
      value |= bytes[at++] << shift;
      row[column] = value + (rises[column] && rows.length > 0 ? rows[rows.length - 1][column] : 0);
    }
    rows.push(row);
  }
  return rows as Row[];
}
