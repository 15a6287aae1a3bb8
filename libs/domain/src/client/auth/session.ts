import { toFailure } from '../../contracts/failure';
import { api } from '../api/base-api';
import { restoreClock } from '../api/server-clock';
import { notifyError } from '../notices/notices.slice';
import { forgetLastUserUnless, resumeLastUser } from '../offline/last-user';
import { loadAccount } from '../profile/load-account';
import { readStoredAccount } from '../profile/stored-account';
import { restoreLocation } from '../region/location';
import type { Thunk } from '../store';
import { STORAGE_KEYS, writeStored } from '../stored-values';
import type { Identity } from './identity-provider';
import { type SessionEnd, sessionSlice } from './session.slice';

const { identified, accountLoaded, stalled, ended } = sessionSlice.actions;

/** The user is first their identity, then their stored `userData`, then the server's record. */
export const beginSession =
  (identity: Identity): Thunk<Promise<void>> =>
  async (dispatch, _, { storage }) => {
    dispatch(identified(identity));
    const stored = await readStoredAccount(storage, identity.uid);
    if (stored) dispatch(accountLoaded(stored));
    await writeStored(storage, 'justSignedUp', null);
    await dispatch(loadAccount(identity)).catch((error) => dispatch(stalled(toFailure(error))));
  };

/** Finds out who is signed in. Call it when the app starts, and again to retry. */
export const restoreSession =
  (announcedUid?: string): Thunk<Promise<void>> =>
  async (dispatch, getState, platform) => {
    dispatch(stalled(null));
    const before = getState().session.identity;
    try {
      const [identity] = await Promise.all([
        platform.identity.restore(announcedUid),
        dispatch(restoreLocation()),
        dispatch(restoreClock()),
      ]);
      // Someone signed in while this was on its way.
      if (getState().session.identity !== before) return;
      if (before && before.uid !== identity?.uid) dispatch(clearState('expired'));
      if (!before) await dispatch(forgetLastUserUnless(identity));
      await (identity ? dispatch(beginSession(identity)) : dispatch(identified(null)));
    } catch (error) {
      const failure = toFailure(error);
      if (failure.code === 'network' && (await dispatch(resumeLastUser()))) return;
      dispatch(stalled(failure));
    }
  };

const clearState =
  (reason: SessionEnd): Thunk =>
  (dispatch) => {
    dispatch(ended(reason));
    dispatch(api.util.resetApiState());
  };

/** Leaves nothing of the user on this device. It does not tell the server. */
export const forgetSession =
  (reason: SessionEnd): Thunk<Promise<void>> =>
  async (dispatch, getState, { storage }) => {
    if (!getState().session.identity) return;
    dispatch(clearState(reason));
    await Promise.all(STORAGE_KEYS.map((key) => writeStored(storage, key, null)));
  };

/** If the server cannot be told, the session is still alive, and so the user is not shown out. */
export const signOut = (): Thunk<Promise<void>> => async (dispatch, _, platform) => {
  try {
    await platform.identity.signOut();
    await dispatch(forgetSession('signedOut'));
  } catch (error) {
    dispatch(notifyError(toFailure(error).message));
  }
};
