import type { Detail, PagedList } from '@synchronia/domain';
import { aList, designStories, ignore, longText } from '@synchronia/stories';
import { lazy, useEffect } from 'react';
import { SectionHeading, Hint } from '../elements/section-text';
import { RowSkeletons } from '../elements/list-row';
import picture from '../pictures/not-found.webp';
import { EmptyState } from './empty-state';
import { ErrorBoundary } from './error-boundary';
import { OnDemand } from './on-demand';
import { DetailStates, FailureState, ListStates, NotFound, NothingYet } from './query-states';
import { Skeleton } from './skeleton';
import { Spinner } from './spinner';
import type { ToastContent } from './toast';
import { Toasts, useToast } from './toasts';

const CRASH = 'A sample crash';
function Crashes(): never {
  throw new Error(CRASH);
}

const NeverArrives = lazy(() => new Promise<never>(ignore));

function Says({ tone, message }: ToastContent) {
  const show = useToast();
  useEffect(() => show({ tone, message, isLasting: true }), [show, tone, message]);
  return null;
}

const listed = (list: PagedList<string>, whenEmpty = '') => (
  <ListStates
    list={list}
    skeleton={<RowSkeletons />}
    empty={<NothingYet picture={picture} text={whenEmpty} />}
  >
    {(items) => items.map((item) => <p key={item}>{item}</p>)}
  </ListStates>
);

const detailed = ({ data, failure }: Partial<Detail<string>>) => (
  <DetailStates detail={{ data, failure, retry: ignore }}>{(text) => <p>{text}</p>}</DetailStates>
);

export default designStories({
  ListStates: {
    Default: ({ words }) => listed(aList([words.sentence, words.paragraph])),
    Empty: ({ words }) => listed(aList([]), words.sentence),
    Loading: () => listed(aList([], { isLoading: true })),
    LoadingMore: ({ words }) =>
      listed(aList([words.sentence], { hasMore: true, isFetching: true })),
    Failed: ({ failure }) => listed(aList([], { failure })),
    LongText: longText,
  },
  DetailStates: {
    Default: ({ words }) => detailed({ data: words.paragraph }),
    Empty: ({ failure }) => detailed({ failure: { ...failure, status: 404 } }),
    Loading: () => detailed({}),
    Failed: ({ failure }) => detailed({ failure }),
    LongText: longText,
  },
  EmptyState: {
    Default: ({ words }) => (
      <EmptyState
        picture={picture}
        heading={<SectionHeading>{words.label}</SectionHeading>}
        text={words.sentence}
      />
    ),
    LongText: longText,
  },
  NothingYet: {
    Default: ({ words }) => <NothingYet picture={picture} text={words.sentence} />,
    LongText: longText,
  },
  FailureState: {
    Default: ({ failure }) => <FailureState failure={failure} onRetry={ignore} />,
    LongText: longText,
  },
  NotFound: { Default: () => <NotFound /> },
  ErrorBoundary: {
    Default: ({ words }) => (
      <ErrorBoundary>
        <Hint>{words.sentence}</Hint>
      </ErrorBoundary>
    ),
    Failed: {
      draw: () => (
        <ErrorBoundary>
          <Crashes />
        </ErrorBoundary>
      ),
      expectedError: CRASH,
    },
  },
  OnDemand: {
    Default: ({ words }) => (
      <OnDemand>
        <Hint>{words.sentence}</Hint>
      </OnDemand>
    ),
    Loading: () => (
      <OnDemand fallback={<Spinner />}>
        <NeverArrives />
      </OnDemand>
    ),
  },
  Skeleton: { Default: () => <Skeleton heightPx={80} /> },
  Spinner: { Default: () => <Spinner /> },
  Toasts: {
    Default: ({ words }) => (
      <Toasts>
        <Says tone="success" message={words.sentence} />
      </Toasts>
    ),
    Failed: ({ failure }) => (
      <Toasts>
        <Says tone="error" message={failure.message} />
      </Toasts>
    ),
    LongText: longText,
  },
});
