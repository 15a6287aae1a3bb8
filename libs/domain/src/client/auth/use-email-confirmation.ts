import { skipToken } from '@reduxjs/toolkit/query/react';
import { useEffect } from 'react';
import { toFailure } from '../../contracts/failure';
import { loadAccount } from '../profile/load-account';
import { useClientDispatch, useClientSelector } from '../store-hooks';
import { confirmationApi } from './confirmation.api';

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
