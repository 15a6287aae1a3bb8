import { type Failure, toFailure } from '../../contracts/failure';

/** Any one thing, as a screen needs it. With neither `data` nor `failure` it is loading. */
export interface Detail<Data> {
  data: Data | undefined;
  failure: Failure | undefined;
  retry(): void;
}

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
  const failure = query.error && !query.isFetching ? toFailure(query.error) : undefined;
  // What is cached outlives a failed refresh, unless the server says that it is gone.
  const answer = failure?.status === 404 ? undefined : query.currentData;
  return { data: answer && dataOf(answer), failure, retry: query.refetch };
}
