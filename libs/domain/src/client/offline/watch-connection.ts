import { getSession } from '../../auth/auth.contract';
import { api } from '../api/base-api';
import { callServer } from '../api/send';
import { forgetSession, restoreSession } from '../auth/session';
import { loadAccount } from '../profile/load-account';
import type { ClientStore, Thunk } from '../store';
import { connectionSlice } from './connection.slice';

export const PROBE_INTERVAL_MS = 3000;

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

/** Once a request has found no network, asks until the server answers, and then refreshes all. */
export function watchConnection({ dispatch, getState, subscribe }: ClientStore) {
  let isProbing = false;

  function probeIfOffline() {
    if (isProbing || getState().connection === 'online') return;
    isProbing = true;
    setTimeout(async () => {
      await dispatch(catchUp()).catch(() => undefined);
      isProbing = false;
      probeIfOffline();
    }, PROBE_INTERVAL_MS);
  }

  subscribe(probeIfOffline);
  return {
    /** For a platform that knows before any request has failed. */
    reportLoss: () => void dispatch(connectionSlice.actions.lost()),
  };
}
