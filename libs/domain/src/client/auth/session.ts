import { toFailure } from '../../contracts/failure';
import { api, holdRequests } from '../api/base-api';
import { restoreClock } from '../api/server-clock';
import { connectionSlice } from '../offline/connection';
import { forgetLastUserUnless, resumeLastUser } from '../offline/last-user';
import type { Identity, StoreContext } from '../platform';
import { loadAccount, readStoredAccount } from '../profile/account';
import { restoreLocation } from '../region/location';
import type { Thunk } from '../store';
import { useClientDispatch, useClientSelector } from '../store-hooks';
import { STORAGE_KEYS, writeStored } from '../stored-values';
import { finishSignOut, isSignOutOwed, oweSignOut } from './session-ending';
import { type SessionEnd, sessionSlice } from './session.slice';

const SLOW_LOOKUP_MS = 300;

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

async function lookUp(platform: StoreContext, announcedUid?: string) {
  if (!(await isSignOutOwed(platform)))
    return platform.identity.restore(announcedUid, platform.messages);
  finishSignOut(platform).catch(console.warn);
  return null;
}

const isSlow = (work: Promise<unknown>) =>
  new Promise<boolean>((resolve) => {
    const timer = setTimeout(() => resolve(true), SLOW_LOOKUP_MS);
    void Promise.allSettled([work]).then(() => {
      clearTimeout(timer);
      resolve(false);
    });
  });

/**
 * Finds out who is signed in. Call it when the app starts, and again to retry. While the server is
 * slow to say, or out of reach, the app opens as its last user, with what was saved for them.
 */
export const restoreSession =
  (announcedUid?: string): Thunk<Promise<void>> =>
  async (dispatch, getState, platform) => {
    dispatch(stalled(null));
    const before = getState().session.identity;
    const lookup = Promise.all([
      lookUp(platform, announcedUid),
      dispatch(restoreLocation()),
      dispatch(restoreClock()),
    ]);
    let resumed: Identity | undefined;
    let release: (() => void) | undefined;
    if (!before && (await isSlow(lookup))) {
      release = holdRequests(platform);
      resumed = await dispatch(resumeLastUser());
      if (!resumed) release();
    }
    const shown = resumed ?? before;
    try {
      const [identity] = await lookup;
      // Someone signed in or out while this was on its way.
      if (getState().session.identity !== shown) return;
      const isConfirmed = shown?.uid === identity?.uid;
      if (shown && !isConfirmed) dispatch(clearState('expired'));
      release?.();
      if (resumed && isConfirmed) return await dispatch(loadAccount(resumed)).catch(console.warn);
      if (!before) await dispatch(forgetLastUserUnless(identity));
      await (identity ? dispatch(beginSession(identity)) : dispatch(identified(null)));
    } catch (error) {
      const failure = toFailure(error);
      const isAway = failure.code === 'network' || (failure.status ?? 0) >= 500;
      if (isAway && !resumed) {
        release = holdRequests(platform);
        resumed = await dispatch(resumeLastUser());
      }
      if (resumed && getState().session.identity === resumed)
        dispatch(connectionSlice.actions.openedOffline());
      else dispatch(stalled(failure));
    } finally {
      release?.();
    }
  };

const clearState =
  (reason: SessionEnd): Thunk =>
  (dispatch) => {
    dispatch(ended(reason));
    dispatch(api.util.resetApiState());
  };

const wipe =
  (reason: SessionEnd): Thunk<Promise<unknown>> =>
  (dispatch, _, { storage }) => {
    dispatch(clearState(reason));
    return Promise.all(STORAGE_KEYS.map((key) => writeStored(storage, key, null)));
  };

/** Leaves nothing of the user on this device. It does not tell the server. */
export const forgetSession =
  (reason: SessionEnd): Thunk<Promise<void>> =>
  async (dispatch, getState) => {
    if (getState().session.identity) await dispatch(wipe(reason));
  };

/**
 * Signs out on the device at once, and resolves after one try at telling the server. If that fails,
 * `watchConnection`, the next start and the next sign-in each try again.
 */
export const signOut = (): Thunk<Promise<void>> => async (dispatch, _, platform) => {
  // In this order, so that a storage that was full has room.
  await Promise.all([dispatch(wipe('signedOut')), oweSignOut(platform)]);
  await finishSignOut(platform).catch(console.warn);
};

/** Whether nobody is known to be signed in. The hooks for deals and businesses then make public calls. */
export const useIsVisitor = () => useClientSelector((state) => !state.session.identity);

/** The session, with `retry` for one that has stalled, and `signOut`. */
export function useSession() {
  const dispatch = useClientDispatch();
  return {
    ...useClientSelector((state) => state.session),
    retry: () => dispatch(restoreSession()),
    signOut: () => dispatch(signOut()),
  };
}
