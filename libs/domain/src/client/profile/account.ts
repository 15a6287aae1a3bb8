import { checkEmailIsFree } from '../../auth/auth.contract';
import { toFailure } from '../../contracts/failure';
import type { Messages } from '../../messages/en/catalogue';
import { accountDefaults } from '../../profile/account-defaults';
import { createAccount, getAccount, setPosition } from '../../profile/profile.contract';
import type { Account } from '../../profile/profile.schemas';
import type { Coordinates } from '../../region/coordinates';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';
import { sessionSlice } from '../auth/session.slice';
import type { Identity, KeyValueStorage } from '../platform';
import type { Thunk } from '../store';
import { readStored, writeStored } from '../stored-values';

/** The endpoints that make and read the user's own record. */
export const accountApi = api.injectEndpoints({
  endpoints: (build) => ({
    checkEmailIsFree: build.mutation(endpoint(checkEmailIsFree)),
    createAccount: build.mutation(endpoint(createAccount)),
    getAccount: build.query(endpoint(getAccount)),
    setPosition: build.mutation(endpoint(setPosition)),
  }),
});

const isText = (value: unknown) => typeof value === 'string';
const isFlag = (value: unknown) => typeof value === 'boolean';
const isDegrees = (value: unknown) => value === null || typeof value === 'number';

// Not the Yup schema, which would put Yup on the first screen. The type keeps the two in step.
const checks: Record<keyof Account, (value: unknown) => boolean> = {
  _id: isText,
  uid: isText,
  username: isText,
  email: isText,
  profileimage: isText,
  profession: isText,
  about: isText,
  city: isText,
  latitude: isDegrees,
  longitude: isDegrees,
  isOnline: isFlag,
  isVerified: isFlag,
  isHidden: isFlag,
  isDemo: isFlag,
  lastActiveTimeStamp: isText,
  friends: Array.isArray,
};

/** `userData`, if it is whole and belongs to `uid`. */
export const readStoredAccount = (storage: KeyValueStorage, uid: string) =>
  readStored<Account>(
    storage,
    'userData',
    (stored) =>
      stored.uid === uid && Object.entries(checks).every(([field, check]) => check(stored[field])),
  );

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
    await writeStored(storage, 'hasSignedIn', {});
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

/** Catches up with what other devices have changed. A failure leaves the last record known. */
export const refreshAccount = (): Thunk => (dispatch, getState) => {
  const { identity } = getState().session;
  if (identity) dispatch(loadAccount(identity)).catch(console.warn);
};

/** Tells the server where the user is. A failure costs only freshness, so it is not shown. */
export const reportPosition =
  ({ latitude, longitude }: Coordinates): Thunk<Promise<void>> =>
  async (dispatch) => {
    const body = { latitude, longitude };
    const { data } = await dispatch(accountApi.endpoints.setPosition.initiate({ body }));
    if (data) await dispatch(keepAccount(data));
  };

/** Makes the store speak `messages`, and brings what the server has worded into line. */
export const switchLanguage =
  (messages: Messages): Thunk<Promise<void>> =>
  async (dispatch, getState, context) => {
    if (context.messages === messages) return;
    context.messages = messages;
    dispatch({ type: 'language/switched', payload: messages.general.language });

    // A request that is on its way asked in the old language, and would stand in for a new one.
    await Promise.all(dispatch(api.util.getRunningQueriesThunk()));
    const { connection, session } = getState();
    // Offline, `watchConnection` does the same once the server is back.
    if (connection !== 'online' || !session.identity) return;
    dispatch(api.util.invalidateTags(['Notifications', 'Groups']));
    // The server keeps the language of this call for its mails.
    await dispatch(loadAccount(session.identity)).catch(console.warn);
  };
