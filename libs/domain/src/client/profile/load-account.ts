import { toFailure } from '../../contracts/failure';
import type { Account } from '../../profile/account';
import { accountDefaults } from '../../profile/account-defaults';
import type { Coordinates } from '../../region/coordinates';
import type { Identity } from '../auth/identity-provider';
import { sessionSlice } from '../auth/session.slice';
import type { Thunk } from '../store';
import { writeStored } from '../stored-values';
import { accountApi } from './account.api';

export const createProfile =
  (
    { uid, email, name }: Identity,
    position: Coordinates | null,
    returnTo?: string,
  ): Thunk<Promise<Account>> =>
  (dispatch) => {
    const body = {
      ...accountDefaults,
      ...position,
      uid,
      email,
      username: name,
      returnTo,
      isOnline: true,
      lastActiveTimeStamp: new Date().toISOString(),
    };
    return dispatch(accountApi.endpoints.createAccount.initiate({ body })).unwrap();
  };

/** Makes a fresh record the signed-in user's, and stores it as `userData`. */
export const keepAccount =
  (account: Account): Thunk<Promise<void>> =>
  async (dispatch, getState, { storage }) => {
    // An answer can arrive after its user has signed out.
    if (getState().session.identity?.uid !== account.uid) return;
    dispatch(sessionSlice.actions.accountLoaded(account));
    await writeStored(storage, 'userData', account);
  };

/** Fetches the user's record, and makes it if their sign-up was cut short. */
export const loadAccount =
  (identity: Identity): Thunk<Promise<void>> =>
  async (dispatch) => {
    const request = accountApi.endpoints.getAccount.initiate(
      { params: { uid: identity.uid } },
      { subscribe: false, forceRefetch: true },
    );
    const account = await dispatch(request)
      .unwrap()
      .catch((error: unknown) => {
        if (toFailure(error).status !== 404) throw error;
        return dispatch(createProfile(identity, null));
      });
    if (account) await dispatch(keepAccount(account));
  };

/** Tells the server where the user is. A failure costs only freshness, so it is not shown. */
export const reportPosition =
  ({ latitude, longitude }: Coordinates): Thunk<Promise<void>> =>
  async (dispatch) => {
    const body = { latitude, longitude };
    const { data } = await dispatch(accountApi.endpoints.setPosition.initiate({ body }));
    if (data) await dispatch(keepAccount(data));
  };
