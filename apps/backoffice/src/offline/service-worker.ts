import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { addRoute, matchPrecache, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

/** Written in by the build. The worker keeps the app's own files, and nothing of a business. */
declare const PRECACHE: { url: string; revision: string | null }[];
declare const self: { skipWaiting(): Promise<void> };

const PATIENCE_MS = 1500;
const MAX_USED_ASSETS = 100;

/** From the server whenever it answers in time, so that a reload finds the newest release. */
async function openPage({ request }: { request: Request }) {
  const abandoned = new AbortController();
  const asked = fetch(request, { signal: abandoned.signal });
  const late = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const page = await Promise.race([asked.catch(() => undefined), late]);
  if (page && page.status < 500) return page;
  const kept = await matchPrecache('/biz/index.html');
  if (kept) abandoned.abort();
  return kept ?? asked;
}

precache(PRECACHE);
// Ahead of the precache's route, which would answer /biz/ with its copy of the page for ever.
registerRoute(new NavigationRoute(openPage));
addRoute();
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/biz/assets/'),
  new CacheFirst({
    cacheName: 'back-office-assets',
    matchOptions: { ignoreVary: true },
    plugins: [new ExpirationPlugin({ maxEntries: MAX_USED_ASSETS, purgeOnQuotaError: true })],
  }),
);

void self.skipWaiting();
clientsClaim();
