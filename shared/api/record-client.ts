import type { PlayerRecord } from "../ranked/record.ts";
import { callsUnder, gamePath, queryString, type Transport } from "./client.ts";
import type { DayInfo } from "./responses.ts";

export interface RecordAnswer extends PlayerRecord {
  today: DayInfo;
}

export function createRecordClient(transport: Transport) {
  return {
    record: (game: string, options: { month?: string; timeZone?: string } = {}) =>
      callsUnder(transport).get<RecordAnswer>(`${gamePath(game)}/record${queryString(options)}`),
  };
}
