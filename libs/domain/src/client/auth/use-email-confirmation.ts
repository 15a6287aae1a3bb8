import { skipToken } from '@reduxjs/toolkit/query/react';
import { useEffect, useState } from 'react';
import { toFailure } from '../../contracts/failure';
import { messages } from '../../messages/messages';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { tellOutcome } from '../notices/tell-outcome';
import { accountApi } from '../profile/account.api';
import { keepAccount, loadAccount } from '../profile/load-account';
import { readStoredAccount } from '../profile/stored-account';
import type { Thunk } from '../store';
import { useClientDispatch, useClientSelector } from '../store-hooks';
import { confirmationApi } from './confirmation.api';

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
