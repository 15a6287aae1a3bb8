import { getSession } from '../../auth/auth.contract';
import { api } from '../api/base-api';
import { callServer } from '../api/send';
import { forgetSession, restoreSession } from '../auth/session';
import { finishSignOut } from '../auth/session-ending';
import { loadAccount } from '../profile/account';
import type { ClientStore, Thunk } from '../store';
import { connectionSlice } from './connection';

const PROBE_INTERVAL_MS = 3000;
const MAX_PROBE_INTERVAL_MS = 24_000;
const RELAPSE_MS = 2000;
const HUNG_SIGN_OUT_MS = 10_000;

type Tags = Parameters<typeof api.util.invalidateTags>[0];

/** Rejects while the server is out of reach. It leaves the screen, and any form on it, in place. */
const catchUp = (): Thunk<Promise<void>> => async (dispatch, getState, platform) => {
  const user = getState().session.identity;
  // Firebase would say who is signed in without asking the server.
  await callServer(getSession, {}, { baseUrl: platform.baseUrl });
  const confirmed = user && (await platform.identity.restore());
  if (getState().session.identity !== user) return;

  if (user && confirmed?.uid !== user.uid) {
    await dispatch(forgetSession('expired'));
    if (confirmed) await dispatch(restoreSession());
    return;
  }
  dispatch(connectionSlice.actions.regained());
  if (getState().session.failure) return dispatch(restoreSession());
  if (!user) return;
  dispatch(api.util.invalidateTags(Object.keys(getState().api.provided.tags) as Tags));
  dispatch(api.internalActions.onOnline());
  await dispatch(loadAccount(user));
};

/**
 * Once a request has found no network, asks until the server answers, and then refreshes all. It
 * also goes on telling the server of a sign-out until that gets through.
 */
export function watchConnection({ dispatch, getState, subscribe }: ClientStore) {
  const platform = dispatch((_dispatch, _getState, extra) => extra);
  let isProbing = false;
  let intervalMs = PROBE_INTERVAL_MS;
  let regainedAtMs = 0;
  let wasSignedOut = false;
  let signOutTimer: ReturnType<typeof setTimeout> | undefined;

  function probeIfOffline() {
    if (isProbing || getState().connection === 'online') return;
    isProbing = true;
    // One call may go on failing where the probe gets through, and each refresh costs data.
    const isRelapse = Date.now() - regainedAtMs < RELAPSE_MS;
    intervalMs = isRelapse ? Math.min(2 * intervalMs, MAX_PROBE_INTERVAL_MS) : PROBE_INTERVAL_MS;
    setTimeout(async () => {
      await dispatch(catchUp()).then(
        () => (regainedAtMs = Date.now()),
        () => undefined,
      );
      isProbing = false;
      probeIfOffline();
    }, intervalMs);
  }

  function finishSignOutIn(delayMs: number) {
    clearTimeout(signOutTimer);
    signOutTimer = setTimeout(() => {
      finishSignOutIn(HUNG_SIGN_OUT_MS);
      finishSignOut(platform).then(
        () => clearTimeout(signOutTimer),
        () => finishSignOutIn(PROBE_INTERVAL_MS),
      );
    }, delayMs);
  }

  subscribe(() => {
    probeIfOffline();
    const isSignedOut = getState().session.status === 'signedOut';
    if (isSignedOut && !wasSignedOut) finishSignOutIn(PROBE_INTERVAL_MS);
    wasSignedOut = isSignedOut;
  });
  return {
    /** For a platform that knows before any request has failed. */
    reportLoss: () => void dispatch(connectionSlice.actions.lost()),
  };
}
