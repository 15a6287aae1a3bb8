/** @jsxImportSource @emotion/react */
import { css } from '@emotion/react';
import type { Detail, Failure, PagedList } from '@synchronia/domain';
import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import { useApp, useCoreMessages, useReworded } from '../design-root';
import { DetailHeading, PageHeading } from '../elements/headings';
import { Link } from '../elements/link';
import { currentPage } from '../elements/page-history';
import failedPicture from '../pictures/failed.webp';
import notFoundPicture from '../pictures/not-found.webp';
import { looks } from '../theme/looks';
import { EmptyState } from './empty-state';
import { Spinner } from './spinner';

/** What went wrong, with a button to try again. */
export function FailureState({ failure, onRetry }: { failure: Failure; onRetry(): void }) {
  const messages = useCoreMessages();
  return (
    <div role="alert">
      <EmptyState picture={failedPicture} text={useReworded(failure.message)}>
        <button type="button" css={looks.containedButton} onClick={() => onRetry()}>
          {messages.general.retry}
        </button>
      </EmptyState>
    </div>
  );
}

interface Props<Item> {
  list: PagedList<Item>;
  skeleton: ReactNode;
  empty: ReactNode;
  /** The address of the next page, for a reader that runs no script. */
  nextPage?: string;
  children: (items: Item[]) => ReactNode;
}

/** Draws any list as loading, empty, failed or filled, and loads more as its end comes near. */
export function ListStates<Item>({ list, skeleton, empty, nextPage, children }: Props<Item>) {
  const messages = useCoreMessages();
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
      {hasMore && !failure && <NextPageLoader {...list} href={nextPage} />}
    </>
  );
}

const inSpinnersPlace = css({ display: 'grid', placeItems: 'center', paddingBlock: 46 });
const never = () => () => undefined;

function NextPageLoader({
  items,
  isFetching,
  loadMore,
  href,
}: PagedList<unknown> & { href?: string }) {
  const messages = useCoreMessages();
  const isOnServer = useSyncExternalStore(
    never,
    () => false,
    () => true,
  );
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
      {href && isOnServer ? (
        <div css={inSpinnersPlace}>
          <a css={looks.outlinedButton} href={href} rel="next">
            {messages.general.nextPage}
          </a>
        </div>
      ) : (
        <Spinner label={messages.general.loadingMore} />
      )}
    </div>
  );
}

/** Draws any one thing. Until it has loaded the spinner stays, with the cause under it if any. */
export function DetailStates<Data>({
  detail,
  children,
}: {
  detail: Detail<Data>;
  children: (data: Data) => ReactNode;
}) {
  const text = useCoreMessages().general;
  const { data, failure, retry } = detail;
  if (data !== undefined) return children(data);
  if (failure?.status === 404) {
    return (
      <NothingYet
        picture={notFoundPicture}
        heading={<DetailHeading>{text.notFound}</DetailHeading>}
        text={failure.message}
      />
    );
  }
  return (
    <>
      <Spinner />
      {failure && <FailureState failure={failure} onRetry={retry} />}
    </>
  );
}

/** An `EmptyState` whose next step is the app's home. */
export function NothingYet(props: Omit<ComponentProps<typeof EmptyState>, 'children'>) {
  return (
    <EmptyState {...props}>
      <Link css={looks.containedButton} to={useApp().homePath}>
        {useCoreMessages().general.goHome}
      </Link>
    </EmptyState>
  );
}

/** The page for an address that leads nowhere. */
export function NotFound() {
  const text = useCoreMessages().general;
  return (
    <NothingYet
      picture={notFoundPicture}
      heading={<PageHeading>{text.notFoundTitle}</PageHeading>}
      text={text.notFoundText}
    />
  );
}
