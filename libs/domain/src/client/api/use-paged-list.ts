import { useCallback, useMemo } from 'react';
import { type Failure, toFailure } from '../../contracts/failure';
import { useClientDispatch } from '../store-hooks';
import { keepList } from './keep-list';

/** Any list, as a screen needs it. */
export interface PagedList<Item> {
  items: Item[];
  /** No page has arrived yet, and nothing has failed. */
  isLoading: boolean;
  /** Set once the retries are used up. Pages that arrived before it stay in `items`. */
  failure: Failure | undefined;
  hasMore: boolean;
  isFetching: boolean;
  loadMore(): void;
  retry(): void;
  /**
   * Keeps the list cached until another of its kind is kept, so that Back finds it however late.
   * Unless the shopper `isReturning` to it, a list that is older than the cache's life starts afresh.
   */
  keep?(isReturning: boolean): void;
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
export function usePagedList<Page, Item extends { _id: string }>(
  query: InfiniteQuery<Page>,
  itemsOf: (page: Page) => Item[],
): PagedList<Item> {
  // `currentData` belongs to the present arguments, so a slow answer to older ones never shows.
  const { currentData, error, isFetching, hasNextPage, fetchNextPage, refetch } = query;
  const items = useMemo(() => {
    const all = currentData?.pages.flatMap(itemsOf) ?? [];
    // An item can be on two pages when the list changed between them. It keeps its first place.
    return [...new Map(all.map((item) => [item._id, item])).values()];
  }, [currentData, itemsOf]);
  const dispatch = useClientDispatch();
  const { endpointName, originalArgs } = query;
  const name = currentData && endpointName;
  const keep = useCallback(
    (isReturning: boolean) => void (name && dispatch(keepList(name, originalArgs, isReturning))),
    [name, originalArgs, dispatch],
  );

  const failure = error && !isFetching ? toFailure(error) : undefined;
  const hasMore = currentData !== undefined && hasNextPage;

  return {
    items,
    isLoading: !currentData && !failure,
    failure,
    hasMore,
    isFetching,
    keep,
    loadMore: fetchNextPage,
    retry: hasMore ? fetchNextPage : refetch,
  };
}
