import { skipToken } from '@reduxjs/toolkit/query/react';
import { useEffect, useState } from 'react';
import {
  confirmEmail,
  disownAccount,
  readConfirmation,
  sendConfirmation,
} from '../../auth/auth.contract';
import { toFailure } from '../../contracts/failure';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';
import { DETAIL_OPTIONS, toDetail } from '../api/queries';
import { tellOutcome } from '../notices';
import { accountApi, keepAccount, loadAccount, readStoredAccount } from '../profile/account';
import type { Thunk } from '../store';
import { useClientDispatch, useClientSelector, useMessages } from '../store-hooks';

export const confirmationApi = api.injectEndpoints({
  endpoints: (build) => ({
    sendConfirmation: build.mutation(endpoint(sendConfirmation)),
    disownAccount: build.mutation(endpoint(disownAccount)),
    readConfirmation: build.query(endpoint(readConfirmation)),
    // A query, because it is harmless to repeat: it is retried, and sent once for each link.
    confirmEmail: build.query(endpoint(confirmEmail)),
  }),
});

const WATCH_INTERVAL_MS = 5000;

const isOwnAccount =
  (uid: string): Thunk<Promise<boolean>> =>
  async (_, __, { storage }) =>
    (await readStoredAccount(storage, uid)) !== null;

/**
 * The account that a mailed link belongs to. Anyone can sign up with anyone's email, so unless
 * `isOwn` says that this device made or uses the account, ask before confirming it.
 */
export function useConfirmationLink(token: string) {
  const messages = useMessages();
  const dispatch = useClientDispatch();
  const signedInUid = useClientSelector(({ session }) => session.identity?.uid);
  const body = { token };
  const query = confirmationApi.useReadConfirmationQuery(
    token ? { body } : skipToken,
    DETAIL_OPTIONS,
  );
  const [disown] = confirmationApi.useDisownAccountMutation();
  const [storedUid, setStoredUid] = useState<string>();
  const uid = query.currentData?.uid;

  useEffect(() => {
    if (uid) void dispatch(isOwnAccount(uid)).then((isOwn) => isOwn && setStoredUid(uid));
  }, [uid, dispatch]);

  return {
    ...toDetail(query, (account) => account),
    isOwn: uid !== undefined && (uid === signedInUid || uid === storedUid),
    /** Erases the account, and resolves to the failure, if any. */
    disown: () => dispatch(tellOutcome(disown({ body }), messages.auth.disowned)),
  };
}

/** Confirms the email of a mailed link, as soon as `token` is not empty. It needs no session. */
export function useEmailConfirmation(token: string) {
  const dispatch = useClientDispatch();
  const identity = useClientSelector(({ session }) => session.identity);
  const { currentData, error, isFetching, refetch } = confirmationApi.useConfirmEmailQuery(
    token ? { body: { token } } : skipToken,
  );
  const isConfirmed = currentData !== undefined;

  useEffect(() => {
    if (isConfirmed && identity) dispatch(loadAccount(identity)).catch(console.warn);
  }, [isConfirmed, identity, dispatch]);

  return { isConfirmed, failure: error && !isFetching ? toFailure(error) : null, retry: refetch };
}

/** The account while its email is not confirmed, else null. It notices a link opened elsewhere. */
export function useUnconfirmedAccount() {
  const dispatch = useClientDispatch();
  const account = useClientSelector(({ session }) => session.account);
  const unconfirmed = account && !account.isVerified && !account.isDemo ? account : null;
  const { currentData } = accountApi.useGetAccountQuery(
    unconfirmed ? { params: { uid: unconfirmed.uid } } : skipToken,
    {
      pollingInterval: WATCH_INTERVAL_MS,
      skipPollingIfUnfocused: true,
      refetchOnFocus: true,
    },
  );

  useEffect(() => {
    if (currentData?.isVerified) void dispatch(keepAccount(currentData));
  }, [currentData, dispatch]);

  return unconfirmed;
}
