import { api, KEEP_UNUSED_DATA_SECONDS } from './api/base-api';
import { restoreSession } from './auth/session';
import { keepOfflineCopy } from './offline/keep-offline-copy';
import { prefetchOwnLists } from './offline/prefetch-own-lists';
import { watchConnection } from './offline/watch-connection';
import { connectRealtime } from './realtime/connect-realtime';
import type { ClientStore } from './store';

/** What an app tells the library of its phone. Either is harmless to repeat. */
export interface PhoneEvents {
  /** False when the app goes to the background, and true when it comes back. */
  setInFront(isInFront: boolean): void;
  /** The network in use, by any name such as `WIFI` or `CELLULAR`, or null for none. */
  setNetwork(network: string | null): void;
}

/**
 * Starts a store on a phone: it restores the session, holds the socket, and keeps the offline copy.
 * Call it once, in place of `restoreSession`, `keepRealtime`, `watchConnection`, `keepOfflineCopy`
 * and `prefetchOwnLists`.
 */
export function runOnPhone(store: ClientStore): PhoneEvents {
  const { dispatch, getState } = store;
  const { reportLoss } = watchConnection(store);
  const dropSocket = holdSocket(store);
  keepOfflineCopy(store);
  prefetchOwnLists(store, () => true);
  void dispatch(restoreSession());

  let leftAtMs = 0;
  let lastNetwork: string | null | undefined;
  return {
    setInFront(isInFront) {
      if (isInFront === getState().api.config.focused) return;
      if (!isInFront) {
        leftAtMs = Date.now();
        dispatch(api.internalActions.onFocusLost());
        return;
      }
      dispatch(api.internalActions.onFocus());
      // A new socket asks after all else, but knows nothing of deals that are not in the cache.
      const isFeedOld = Date.now() - leftAtMs > KEEP_UNUSED_DATA_SECONDS * 1000;
      if (getState().connection === 'online')
        dispatch(api.util.invalidateTags(isFeedOld ? ['Favorites', 'Deal'] : ['Favorites']));
    },
    setNetwork(network) {
      if (network === lastNetwork) return;
      lastNetwork = network;
      if (network === null) reportLoss();
      // A socket on the network that was left looks alive until its heartbeat is missed.
      dropSocket();
    },
  };
}

/**
 * One socket while a user has the app in front. Each new one proves the session, fetches what was
 * missed and sends the waiting messages. The result drops it, and another follows once online.
 */
function holdSocket(store: ClientStore) {
  let held: { uid: string; close(): void } | undefined;

  function follow() {
    const { api, connection, session } = store.getState();
    const uid = api.config.focused ? session.identity?.uid : undefined;
    if (held && held.uid !== uid) close();
    if (!held && uid && session.account && connection === 'online')
      held = { uid, close: connectRealtime(store) };
  }

  function close() {
    held?.close();
    held = undefined;
  }

  // Not at once, since opening and closing both dispatch.
  store.subscribe(() => void Promise.resolve().then(follow));
  return () => {
    close();
    follow();
  };
}
