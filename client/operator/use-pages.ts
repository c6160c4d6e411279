import { useEffect, useRef, useState } from "preact/hooks";
import type { ApiResult } from "../../shared/api/client.ts";
import type { Paging } from "../../shared/api/operator-requests.ts";

const PAGE_SIZE = 50, MAX_PAGE_SIZE = 1000;

interface Listing<Row> {
  /** Undefined until the first page is in. */
  rows?: Row[];
  next?: string | null;
  problem?: string;
}

export type Pages<Row> = Listing<Row> & { more(): Promise<Row[]>; refresh(): Promise<Row[]> };

/** A list that grows a page at a time, and starts again when `key` changes. */
export function usePages<Row extends { id: string | number }, Page extends { next: string | null }>(
  read: (paging: Paging) => Promise<ApiResult<Page>>,
  rowsOf: (page: Page) => Row[],
  key: string,
): Pages<Row> {
  const [state, setState] = useState<Listing<Row> & { key?: string }>({});
  const latestCall = useRef(0);
  const listing = state.key === key ? state : {};

  async function load(before: Row[], paging: Paging): Promise<Row[]> {
    const call = ++latestCall.current, page = await read(paging);
    // A row whose position has changed since the last page can come again.
    const rows = page.ok
      ? [...before, ...rowsOf(page.value).filter(({ id }) => !before.some((row) => row.id === id))]
      : listing.rows;
    const outcome = page.ok ? { next: page.value.next } : { next: listing.next, problem: page.error.message };
    if (call === latestCall.current) setState({ key, rows, ...outcome });
    return rows ?? [];
  }

  const refresh = () => load([], { limit: Math.min(Math.max(listing.rows?.length ?? 0, PAGE_SIZE), MAX_PAGE_SIZE) });
  useEffect(() => void refresh(), [key]);
  return { ...listing, refresh, more: () => load(listing.rows ?? [], { cursor: listing.next }) };
}
