import { type BaseQueryFn, createApi, retry } from '@reduxjs/toolkit/query/react';
import { type Failure, FailureError, toFailure } from '../../contracts/failure';
import type { HttpRequest } from '../../contracts/http-request';
import { messages } from '../../messages/messages';
import type { SessionState } from '../auth/session.slice';
import { connectionSlice, type ConnectionState } from '../offline/connection.slice';
import { answerFromCopy, readOfflineCopy } from '../offline/offline-copy';
import type { Platform } from '../platform';
import { type ClockLead, send } from './send';
import { learnClock } from './server-clock';

const MAX_RETRIES = 3;
export const KEEP_UNUSED_DATA_SECONDS = 300;

// Not `ClientState`, whose type is made from this file's.
type State = { connection: ConnectionState; session: SessionState };

const sendAsCaller: BaseQueryFn<HttpRequest, unknown, Failure> = async (request, context) => {
  const { baseUrl, identity, storage, transport } = context.extra as Platform;
  const getState = context.getState as () => State;
  try {
    // Nothing is sent in the name of a user whom the server has not confirmed.
    if (getState().connection === 'unconfirmed')
      throw new FailureError({ code: 'network', message: messages.general.networkFailure });
    const token = await identity.getToken();
    const { signal, dispatch } = context;
    const onClockLead = (lead: ClockLead) => void dispatch(learnClock(lead));
    return { data: await send(request, { baseUrl, token, transport, signal, onClockLead }) };
  } catch (error) {
    const failure = toFailure(error);
    if (failure.code === 'network' && !context.signal.aborted) {
      context.dispatch(connectionSlice.actions.lost());
      const uid = getState().session.identity?.uid;
      const copy = uid && (await readOfflineCopy(storage, uid));
      const data = copy && answerFromCopy(copy, context.endpoint, request.url);
      if (data) return { data };
    }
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
