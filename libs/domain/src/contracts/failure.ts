/** The body of every error answer. `message` is fit to show a shopper. */
export interface ErrorAnswer {
  code: string;
  message: string;
  /** For a validation error: what is wrong with each field. */
  fields?: Record<string, string>;
}

/** Anything that went wrong for a client, as plain data. `status` is absent with no answer. */
export interface Failure extends ErrorAnswer {
  status?: number;
}

/** A `Failure` that can be thrown. */
export class FailureError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** Whether `value` has a failure's code and message. */
export function isFailure(value: unknown): value is Failure {
  return (
    typeof value === 'object' &&
    value !== null &&
    'code' in value &&
    typeof value.code === 'string' &&
    'message' in value &&
    typeof value.message === 'string'
  );
}

/** Reads whatever was thrown as a failure that can be stored and shown. */
export function toFailure(error: unknown): Failure {
  if (error instanceof FailureError) return error.failure;
  if (error instanceof Error) return { code: 'unexpected', message: error.message };
  return isFailure(error) ? error : { code: 'unexpected', message: String(error) };
}

/** Any one thing, as a screen needs it. With neither `data` nor `failure` it is loading. */
export interface Detail<Data> {
  data: Data | undefined;
  failure: Failure | undefined;
  retry(): void;
}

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
