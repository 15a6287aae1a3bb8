import '@synchronia/browser/older-browsers';
import { backOfficePaths } from '@synchronia/domain';
import { BusinessRoutes } from './app/business-routes';
import { start } from './app/start';

void start('staff', backOfficePaths.business, <BusinessRoutes />).then(() => {
  // A browser has workers only under https or on localhost.
  if (import.meta.env.PROD && 'serviceWorker' in navigator)
    navigator.serviceWorker
      .register(`${backOfficePaths.business}service-worker.js`)
      .catch(console.warn);
});
