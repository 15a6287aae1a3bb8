import { skipToken } from '@reduxjs/toolkit/query/react';
import { useEffect } from 'react';
import { toFailure } from '../../contracts/failure';
import { accountApi } from '../profile/account.api';
import { keepAccount, loadAccount } from '../profile/load-account';
import { useClientDispatch, useClientSelector } from '../store-hooks';
import { confirmationApi } from './confirmation.api';

const WATCH_INTERVAL_MS = 5000;

/** Opens a mailed confirmation link. It needs no session. */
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
