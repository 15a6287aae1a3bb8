import { useMemo } from 'react';
import { type Failure, toFailure } from '../../contracts/failure';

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
}

interface InfiniteQuery<Page> {
  currentData?: { pages: Page[] };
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
