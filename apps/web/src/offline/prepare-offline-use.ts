import { deviceLanguage } from '@synchronia/browser';
import { type ClientStore, keepOfflineCopy, prefetchOwnLists } from '@synchronia/domain/client';
import { isDataSaverOn, watchDataSaver } from '@synchronia/ui';
import { currentTranslation, watchLanguage } from '../platform/device-language';

/** What the page loaded before the worker took over is fetched again, from the browser's cache. */
function handOverUsedAssets() {
  for (const { name } of performance.getEntriesByType('resource')) {
    if (name.startsWith(`${location.origin}/assets/`))
      fetch(name, { cache: 'only-if-cached', mode: 'same-origin' }).catch(() => undefined);
  }
}

function registerWorker() {
  const wishes = [
    isDataSaverOn() && 'save-data',
    (currentTranslation() || deviceLanguage() === 'sw') && 'swahili',
  ]
    .filter(Boolean)
    .join('&');
  const url = `/service-worker.js${wishes && '?'}${wishes}`;
  navigator.serviceWorker.register(url).catch(console.warn);
}

export function prepareOfflineUse(store: ClientStore) {
  keepOfflineCopy(store);
  prefetchOwnLists(store, () => !isDataSaverOn());
  navigator.serviceWorker.addEventListener('controllerchange', handOverUsedAssets);
  registerWorker();
  // A browser that may not notify has no subscription to renew.
  if ('Notification' in window && Notification.permission === 'granted')
    import('./keep-push').then(({ keepPush }) => keepPush(store)).catch(console.warn);
  watchDataSaver(registerWorker);
  // A translation that is kept stays for the visit, so that the way back to it works offline.
  watchLanguage(() => currentTranslation() && registerWorker());
}
