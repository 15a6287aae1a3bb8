import { deviceLanguage } from '@synchronia/browser';
import { type ClientStore, keepOfflineCopy, prefetchOwnLists } from '@synchronia/domain/client';
import { isDataSaverOn, watchDataSaver } from '@synchronia/ui';
import { currentTranslation, watchLanguage } from '../platform/device-language';
import { type Extra, WISHED, wishFor } from './wished-extras';

/** What the page loaded before the worker took over is fetched again, from the browser's cache. */
function handOverUsedAssets() {
  for (const { name } of performance.getEntriesByType('resource')) {
    if (name.startsWith(`${location.origin}/assets/`))
      fetch(name, { cache: 'only-if-cached', mode: 'same-origin' }).catch(() => undefined);
  }
}

async function instructWorker() {
  const extras: Extra[] = isDataSaverOn() ? [] : ['browsingScreens'];
  if (currentTranslation() || deviceLanguage() === 'sw') extras.push('swahili');
  await wishFor(extras);
  await navigator.serviceWorker.register('/service-worker.js');
  (await navigator.serviceWorker.ready).active?.postMessage(WISHED);
}

const saveAhead = () => void instructWorker().catch(console.warn);

export function prepareOfflineUse(store: ClientStore) {
  keepOfflineCopy(store);
  prefetchOwnLists(store, () => !isDataSaverOn());
  navigator.serviceWorker.addEventListener('controllerchange', handOverUsedAssets);
  saveAhead();
  // A browser that may not notify has no subscription to renew.
  if ('Notification' in window && Notification.permission === 'granted')
    import('./keep-push').then(({ keepPush }) => keepPush(store)).catch(console.warn);
  watchDataSaver(saveAhead);
  watchLanguage(saveAhead);
}
