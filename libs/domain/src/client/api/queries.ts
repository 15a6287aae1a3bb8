import { useCallback, useEffect, useMemo, useState } from 'react';
import { type Detail, type PagedList, toFailure } from '../../contracts/failure';
import type { ClientState, Thunk } from '../store';
import { useClientDispatch } from '../store-hooks';
import { api, KEEP_UNUSED_DATA_SECONDS } from './base-api';

interface Query<Answer> {
  currentData?: Answer;
  error?: unknown;
  isFetching: boolean;
  refetch(): unknown;
}

/** Query options for a detail: one that failed offline mends itself. */
export const DETAIL_OPTIONS = { refetchOnReconnect: true };

export function toDetail<Answer, Data>(
  query: Query<Answer>,
  dataOf: (answer: Answer) => Data,
): Detail<Data> {
  const lastFailure = query.error ? toFailure(query.error) : undefined;
  // What is cached outlives a failed refresh. What the server says is gone stays gone while it is asked again.
  const answer = lastFailure?.status === 404 ? undefined : query.currentData;
  const failure = query.isFetching ? undefined : lastFailure;
  return { data: answer && dataOf(answer), failure, retry: query.refetch };
}

interface InfiniteQuery<Page> {
  currentData?: { pages: Page[] };
  endpointName?: string;
  originalArgs?: unknown;
  error?: unknown;
  isFetching: boolean;
  hasNextPage: boolean;
  fetchNextPage(): unknown;
  refetch(): unknown;
}

/** `itemsOf` must be the same function on every render. */
export function usePages<Page, Item extends { _id: string } | { id: string }>(
  query: InfiniteQuery<Page>,
  itemsOf: (page: Page) => Item[],
): PagedList<Item> {
  // `currentData` belongs to the present arguments, so a slow answer to older ones never shows.
  const { currentData, error, isFetching, hasNextPage, fetchNextPage, refetch } = query;
  const items = useMemo(() => {
    const all = currentData?.pages.flatMap(itemsOf) ?? [];
    // An item can be on two pages when the list changed between them. It keeps its first place.
    return [...new Map(all.map((item) => ['_id' in item ? item._id : item.id, item])).values()];
  }, [currentData, itemsOf]);

  const failure = error && !isFetching ? toFailure(error) : undefined;
  const hasMore = currentData !== undefined && hasNextPage;
  return {
    items,
    isLoading: !currentData && !failure,
    failure,
    hasMore,
    isFetching,
    loadMore: fetchNextPage,
    retry: hasMore ? fetchNextPage : refetch,
  };
}

/** `usePages` for a shopper's list, which can be kept for Back. */
export function usePagedList<Page, Item extends { _id: string }>(
  query: InfiniteQuery<Page>,
  itemsOf: (page: Page) => Item[],
): PagedList<Item> {
  const dispatch = useClientDispatch();
  const { currentData, endpointName, originalArgs } = query;
  const name = currentData && endpointName;
  const keep = useCallback(
    (isReturning: boolean) => void (name && dispatch(keepList(name, originalArgs, isReturning))),
    [name, originalArgs, dispatch],
  );
  return { ...usePages(query, itemsOf), keep };
}

// The base API's type knows no endpoints, since features inject them.
interface ListEndpoint {
  select(args: unknown): (state: ClientState) => { fulfilledTimeStamp?: number };
  initiate(args: unknown, options: object): Thunk<{ unsubscribe(): void }>;
}

/** See `PagedList.keep`. */
const keepList =
  (endpointName: string, args: unknown, isReturning: boolean): Thunk =>
  (dispatch, getState, { keptLists }) => {
    const list = (api.endpoints as Record<string, ListEndpoint>)[endpointName];
    const fetchedAtMs = list?.select(args)(getState()).fulfilledTimeStamp;
    if (!list || !fetchedAtMs) return;
    const isOld = Date.now() - fetchedAtMs > KEEP_UNUSED_DATA_SECONDS * 1000;
    const options = isOld && !isReturning ? { forceRefetch: true, refetchCachedPages: false } : {};
    const before = keptLists[endpointName];
    keptLists[endpointName] = dispatch(list.initiate(args, options));
    before?.unsubscribe();
  };

/** `value` once it has stayed the same for `delayMs`. The first value passes at once. */
export function useDebounced<Value>(value: Value, delayMs: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
