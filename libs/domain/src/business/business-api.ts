import { createAction, type ThunkDispatch, type UnknownAction } from '@reduxjs/toolkit';
import { type BaseQueryFn, createApi, retry } from '@reduxjs/toolkit/query/react';
import { send, type Transport } from '../client/api/send';
import { learnClock } from '../client/api/server-clock';
import { type Failure, toFailure } from '../contracts/failure';
import type { HttpRequest } from '../contracts/http-request';
import { BUSINESS_HEADER } from '../staff/staff';
import type { BusinessContext } from './platform';
import type { SessionState } from './session.slice';

const MAX_RETRIES = 2;
export const TOKEN_KEY = 'backOfficeToken';

// Not `BusinessState`, whose type is made from this file's.
type State = { session: SessionState; clock: number | null };
type Dispatch = ThunkDispatch<State, BusinessContext, UnknownAction>;

/** The server no longer knows this device, or not for this business. */
export const callRefused = createAction('session/callRefused');

/** How one call is made, beyond its request. */
export interface CallOptions {
  signal?: AbortSignal;
  /** Hears what share of a file has left, from 0 to 1. */
  onProgress?(fraction: number): void;
  /** The business that is open, unless given. */
  businessId?: string;
}

/** Makes one call as this device. */
export const sendAsDevice =
  (request: HttpRequest, { signal, onProgress, ...options }: CallOptions = {}) =>
  async (dispatch: Dispatch, getState: () => State, context: BusinessContext) => {
    const { baseUrl, messages, tokenStorage, fetchWithProgress } = context;
    const businessId = options.businessId ?? getState().session.businessId;
    const line = (onProgress && fetchWithProgress?.(onProgress)) ?? context.transport ?? fetch;
    const named = businessId ? { [BUSINESS_HEADER]: businessId } : undefined;
    const transport: Transport = (url, init) =>
      line(url, { ...init, headers: { ...init.headers, ...named } });
    try {
      return await send(request, {
        ...{ baseUrl, messages, transport, signal },
        token: await tokenStorage?.getItem(TOKEN_KEY),
        onClockLead: (lead) => void dispatch(learnClock(lead)),
      });
    } catch (error) {
      if (['unauthenticated', 'business-removed'].includes(toFailure(error).code))
        dispatch(callRefused());
      throw error;
    }
  };

const baseQuery: BaseQueryFn<HttpRequest, unknown, Failure> = async (request, api) => {
  const dispatch: Dispatch = api.dispatch;
  try {
    return { data: await dispatch(sendAsDevice(request, { signal: api.signal })) };
  } catch (error) {
    return { error: toFailure(error) };
  }
};

/** The back office's RTK Query API. Each feature injects its own endpoints. */
export const businessApi = createApi({
  baseQuery: retry(baseQuery, {
    // A refusal would only be repeated, and a write may have gone through.
    retryCondition: (error, _, { attempt, baseQueryApi: { type, signal } }) =>
      attempt <= MAX_RETRIES &&
      type === 'query' &&
      !signal.aborted &&
      ((error as Failure).status ?? 500) >= 500,
  }),
  // Several people work on one business at once, and no socket tells of it.
  refetchOnMountOrArgChange: true,
  refetchOnFocus: true,
  refetchOnReconnect: true,
  tagTypes: ['Business', 'Console', 'Deals', 'Reviews', 'Stats', 'Team', 'Today', 'Updates'],
  endpoints: () => ({}),
});
