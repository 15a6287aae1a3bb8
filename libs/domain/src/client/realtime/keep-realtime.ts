import { isBusy } from '../offline/connection';
import type { ClientStore } from '../store';

const START_POLL_MS = 1000;

/** Socket.IO is downloaded only once the first screen has its data, so as not to compete with it. */
function connectWhenIdle(store: ClientStore) {
  let timer = setTimeout(attempt, START_POLL_MS);
  let disconnect: (() => void) | undefined;
  let isWanted = true;

  async function attempt() {
    const loaded = isBusy(store.getState())
      ? undefined
      : await import('./connect-realtime').catch(() => undefined);
    if (!isWanted) return;
    if (loaded) disconnect = loaded.connectRealtime(store);
    else timer = setTimeout(attempt, START_POLL_MS);
  }

  return () => {
    isWanted = false;
    clearTimeout(timer);
    disconnect?.();
  };
}

/** Holds one realtime connection for as long as a user is signed in. Call it once for a store. */
export function keepRealtime(store: ClientStore) {
  let connectedUid: string | undefined;
  let disconnect: (() => void) | undefined;

  function followSession() {
    const { identity, account } = store.getState().session;
    // The account is briefly unknown whenever the same user's session is restored.
    const uid = account || identity?.uid === connectedUid ? identity?.uid : undefined;
    if (uid === connectedUid) return;
    connectedUid = uid;
    disconnect?.();
    disconnect = uid ? connectWhenIdle(store) : undefined;
  }

  store.subscribe(followSession);
  followSession();
}
