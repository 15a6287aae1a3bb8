import { forgetDraftsOutside } from '@synchronia/design';
import { paths } from '@synchronia/domain';
import { type ClientStore, isBusy, watchConnection } from '@synchronia/domain/client';

const IDLE_POLL_MS = 1000;

/** Nothing is downloaded for offline use until a signed-in user has their first screen. */
function prepareWhenIdle(store: ClientStore) {
  const timer = setInterval(async () => {
    const state = store.getState();
    if (!state.session.account || isBusy(state) || document.readyState !== 'complete') return;
    clearInterval(timer);
    const loaded = await import('./prepare-offline-use').catch(console.warn);
    loaded?.prepareOfflineUse(store);
  }, IDLE_POLL_MS);
}

export function supportOffline(store: ClientStore) {
  addEventListener('offline', watchConnection(store).reportLoss);
  store.subscribe(() => {
    if (store.getState().session.status !== 'signedOut') return;
    forgetDraftsOutside([paths.landing, paths.login]);
    // The worker then ends this device's pushes.
    void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage('signedOut'));
  });
  // A browser has workers only under https or on localhost.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) prepareWhenIdle(store);
}
