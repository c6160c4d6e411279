import type { Queries } from "./store.ts";

/** More would leave the function and the database each idle while the other works. */
const MOST_SHARING = 32;

export type Statement = Parameters<Queries["query"]>;

export interface Sender {
  /** How many round trips may be under way. */
  mostAtOnce: number;
  sendAlone: Queries["query"];
  /** Gives each statement's rows, or undefined if one was refused, which undoes them all. */
  sendShared(statements: Statement[]): Promise<unknown[][] | undefined>;
}

interface Waiting {
  statement: Statement;
  resolve(rows: unknown[] | Promise<unknown[]>): void;
  reject(error: unknown): void;
}

/** Statements that are asked at the same time share a round trip, as do those that wait for a free connection. */
export function sharingRoundTrips({ mostAtOnce, sendAlone, sendShared }: Sender): Queries["query"] {
  const waiting: Waiting[] = [];
  let senders = 0;

  async function send(group: Waiting[]): Promise<void> {
    if (group.length === 1) return group[0].resolve(await sendAlone(...group[0].statement));
    const results = await sendShared(group.map(({ statement }) => statement));
    group.forEach(({ statement, resolve }, index) => resolve(results?.[index] ?? sendAlone(...statement)));
  }

  async function sendAllWaiting(): Promise<void> {
    while (waiting.length > 0) {
      const group = waiting.splice(0, MOST_SHARING);
      await send(group).catch((error) => group.forEach(({ reject }) => reject(error)));
    }
    senders--;
  }

  return <Row>(...statement: Statement) =>
    new Promise<unknown[]>((resolve, reject) => {
      const beginsGroup = waiting.push({ statement, resolve, reject }) % MOST_SHARING === 1;
      if (!beginsGroup || senders === mostAtOnce) return;
      senders++;
      queueMicrotask(sendAllWaiting);
    }) as Promise<Row[]>;
}
