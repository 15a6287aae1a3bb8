import { messages } from '@synchronia/domain';
import type { PagedList } from '@synchronia/domain/client';
import { type ReactNode, useEffect, useRef } from 'react';
import { currentPage } from '../elements/page-history';
import { FailureState } from './failure-state';
import { Spinner } from './spinner';

interface Props<Item> {
  list: PagedList<Item>;
  skeleton: ReactNode;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** Draws any list as loading, empty, failed or filled, and loads more as its end comes near. */
export function ListStates<Item>({ list, skeleton, empty, children }: Props<Item>) {
  const { items, failure, hasMore, keep } = list;
  useEffect(() => keep?.(currentPage().arrivedBy === 'POP'), [keep]);

  if (list.isLoading) {
    return (
      <div role="status" aria-label={messages.general.loading}>
        {skeleton}
      </div>
    );
  }
  if (!items.length && !failure && !hasMore) return empty;
  return (
    <>
      {items.length > 0 && children(items)}
      {failure && <FailureState failure={failure} onRetry={list.retry} />}
      {hasMore && !failure && <NextPageLoader {...list} />}
    </>
  );
}

function NextPageLoader({ items, isFetching, loadMore }: PagedList<unknown>) {
  const loader = useRef<HTMLDivElement>(null);

  // A new observer reports at once, so a loader that is still in view after a page asks again.
  // `items` tells of a page that arrived within a frame, for which `isFetching` never showed.
  useEffect(() => {
    if (isFetching || !loader.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && loadMore(),
      { rootMargin: '600px' },
    );
    observer.observe(loader.current);
    return () => observer.disconnect();
  }, [items, isFetching, loadMore]);

  return (
    <div ref={loader} data-testid="next-page-loader" style={{ overflowAnchor: 'none' }}>
      <Spinner label={messages.general.loadingMore} />
    </div>
  );
}
