import { type ClientStore, forgetSession, restoreSession } from '@synchronia/domain/client';

function isStoredUser(uid: string) {
  try {
    return JSON.parse(localStorage.getItem('userData') ?? '').uid === uid;
  } catch {
    return false;
  }
}

/** Tabs share one session, so when one signs in or out the others must follow. */
export function shareSessionBetweenTabs(store: ClientStore) {
  const channel = new BroadcastChannel('session');
  const currentUid = () => store.getState().session.identity?.uid;
  let announcedUid = currentUid();

  store.subscribe(() => {
    if (currentUid() === announcedUid) return;
    announcedUid = currentUid();
    if (announcedUid) channel.postMessage(announcedUid);
    else if (store.getState().session.endedBy !== 'expired') channel.postMessage(null);
  });

  // A page in the back-forward cache hears no message, and comes back as it was drawn.
  addEventListener('pageshow', ({ persisted }) => {
    const uid = currentUid();
    if (!persisted || !uid || isStoredUser(uid)) return;
    document.body.hidden = true;
    document.title = '';
    location.reload();
  });

  channel.onmessage = ({ data: uid }: MessageEvent<string | null>) => {
    if (uid === null) void store.dispatch(forgetSession('signedOut'));
    else if (uid !== currentUid()) void store.dispatch(restoreSession(uid));
  };
}
