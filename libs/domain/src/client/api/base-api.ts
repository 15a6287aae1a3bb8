import { type BaseQueryFn, createApi, retry } from '@reduxjs/toolkit/query/react';
import { type Failure, toFailure } from '../../contracts/failure';
import type { HttpRequest } from '../../contracts/http-request';
import type { Platform } from '../platform';
import { send } from './send';

export const MAX_RETRIES = 3;
export const KEEP_UNUSED_DATA_SECONDS = 300;

const sendAsCaller: BaseQueryFn<HttpRequest, unknown, Failure> = async (request, context) => {
  const { baseUrl, identity } = context.extra as Platform;
  try {
    const token = await identity.getToken();
    return { data: await send(request, { baseUrl, token, signal: context.signal }) };
  } catch (error) {
    const failure = toFailure(error);
    if (!context.signal.aborted) console.warn(`${context.endpoint} failed: ${failure.message}`);
    return { error: failure };
  }
};

/** Empty: each feature injects its own endpoints. */
export const api = createApi({
  baseQuery: retry(sendAsCaller, {
    // A refusal would only be repeated, and a write may have gone through.
    retryCondition: (error, _, { attempt, baseQueryApi }) =>
      attempt <= MAX_RETRIES &&
      baseQueryApi.type === 'query' &&
      ((error as Failure).status ?? 500) >= 500,
  }),
  keepUnusedDataFor: KEEP_UNUSED_DATA_SECONDS,
  tagTypes: ['Deal', 'Favorites', 'Groups', 'Vouchers', 'Notifications', 'People', 'Reviews'],
  endpoints: () => ({}),
});
