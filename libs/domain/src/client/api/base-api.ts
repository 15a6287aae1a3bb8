import { type BaseQueryFn, createApi, retry } from '@reduxjs/toolkit/query/react';
import { type Failure, FailureError, toFailure } from '../../contracts/failure';
import type { HttpRequest } from '../../contracts/http-request';
import { publicAddress } from '../../visitors/public-address';
import type { SessionState } from '../auth/session.slice';
import { connectionSlice, type ConnectionState } from '../offline/connection';
import { answerFromCopy, readOfflineCopy } from '../offline/offline-copy';
import type { StoreContext } from '../platform';
import { type ClockLead, send } from './send';
import { learnClock } from './server-clock';

const MAX_RETRIES = 3;
export const KEEP_UNUSED_DATA_SECONDS = 300;

// Not `ClientState`, whose type is made from this file's.
type State = { connection: ConnectionState; session: SessionState };

/** Every request of this store waits until the result is called. */
export function holdRequests(platform: StoreContext) {
  let release: () => void;
  platform.hold = new Promise((resolve) => (release = resolve));
  return () => release();
}

/** No answer came, or only a proxy's in place of the server's. */
const isOutOfReach = ({ code, status = 0 }: Failure) =>
  code === 'network' || code === 'result-unknown' || (code === 'server' && status >= 502);

/** Part of an endpoint's definition: with nobody signed in, it calls its public twin. */
export const PUBLIC_TWIN = { extraOptions: { hasPublicTwin: true } };

type SendAsCaller = BaseQueryFn<HttpRequest, unknown, Failure, { hasPublicTwin?: boolean }>;

const sendAsCaller: SendAsCaller = async (request, context, options) => {
  const { signal, dispatch, endpoint } = context;
  const platform = context.extra as StoreContext;
  const { baseUrl, identity, storage, transport } = platform;
  const getState = context.getState as () => State;

  async function fromCopy() {
    const uid = getState().session.identity?.uid;
    const copy = uid && !('hasNoCopy' in request) && (await readOfflineCopy(storage, uid));
    return copy && answerFromCopy(copy, endpoint, request.url);
  }

  try {
    await platform.hold;
    const { messages } = platform;
    // Each screen would otherwise wait out its own time-out on a connection that hangs.
    const saved = getState().connection !== 'online' && (await fromCopy());
    if (saved) return { data: saved };
    // Nothing is sent in the name of a user whom the server has not confirmed.
    if (getState().connection === 'unconfirmed')
      throw new FailureError({ code: 'network', message: messages.general.networkFailure });
    const token = await identity.getToken(messages);
    const onClockLead = (lead: ClockLead) => void dispatch(learnClock(lead));
    const isVisitor = options?.hasPublicTwin && !getState().session.identity;
    if (isVisitor) platform.hasVisitorAnswers = true;
    const url = isVisitor ? publicAddress(request.url) : request.url;
    return {
      data: await send(
        { ...request, url },
        { baseUrl, token, transport, signal, messages, onClockLead },
      ),
    };
  } catch (error) {
    const failure = toFailure(error);
    if (signal.aborted) return { error: failure };
    if (isOutOfReach(failure)) {
      dispatch(connectionSlice.actions.lost());
      const data = await fromCopy();
      if (data) return { data };
    }
    console.warn(`${endpoint} failed: ${failure.message}`);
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
