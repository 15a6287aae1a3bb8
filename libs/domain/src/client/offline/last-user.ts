import type { Identity } from '../platform';
import { sessionSlice } from '../auth/session.slice';
import { readStoredAccount } from '../profile/account';
import { locationChanged } from '../region/location';
import type { Thunk } from '../store';
import { readStored, STORAGE_KEYS, writeStored } from '../stored-values';

import { readOfflineCopy } from './offline-copy';
import { showSavedAnswers } from './saved-answers';

const lastUid =
  (): Thunk<Promise<string | undefined>> => async (_dispatch, _getState, platform) => {
    const hasUid = ({ uid }: Record<string, unknown>) => typeof uid === 'string';
    return (await readStored<{ uid: string }>(platform.storage, 'userData', hasUid))?.uid;
  };

/** With no word from the server, the user is whoever's copy is on the device, if anyone's is. */
export const resumeLastUser =
  (): Thunk<Promise<Identity | undefined>> =>
  async (dispatch, getState, { storage }) => {
    const uid = await dispatch(lastUid());
    const account =
      uid && (await readOfflineCopy(storage, uid)) && (await readStoredAccount(storage, uid));
    const { status, identity } = getState().session;
    if (!account || status !== 'loading' || (identity && identity.uid !== uid)) return undefined;
    const resumed = { uid: account.uid, email: account.email, name: account.username };
    dispatch(sessionSlice.actions.identified(resumed));
    dispatch(sessionSlice.actions.accountLoaded(account));
    void dispatch(showSavedAnswers('getConfig'));
    return resumed;
  };

/** Wipes what is left of a user whose session ended while the app was closed. */
export const forgetLastUserUnless =
  (current: Identity | null): Thunk<Promise<void>> =>
  async (dispatch, _, { storage }) => {
    const uid = await dispatch(lastUid());
    if (!uid || uid === current?.uid) return;
    // Someone who has signed up and not yet in has had no session, and still needs their area.
    const isNew = await readStored(storage, 'justSignedUp', (stored) => stored.uid === uid);
    if (isNew && !current) return;
    dispatch(locationChanged({ area: null, position: null }));
    await Promise.all(STORAGE_KEYS.map((key) => writeStored(storage, key, null)));
  };
