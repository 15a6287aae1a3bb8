import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkOnly } from 'workbox-strategies';

type Files = { url: string; revision: string | null }[];

/** Written in by build/build-service-worker.ts. */
declare const PRECACHE: { shell: Files; offlineScreens: Files };
declare const self: { location: Location; skipWaiting(): Promise<void> };

const SERVER_PAGES =
  /^\/((api|socket\.io|d|b|terms|healthz|assets)([/?]|$)|sitemap|[^/?]+\.\w+(\?|$))/;
const PAGE_TIMEOUT_SECONDS = 5;
const MAX_USED_ASSETS = 200;

// The worker keeps only the app's own files, and nothing that belongs to a user.
const savesData = new URLSearchParams(self.location.search).has('save-data');
precacheAndRoute(savesData ? PRECACHE.shell : [...PRECACHE.shell, ...PRECACHE.offlineScreens]);

const usedAssets = new CacheFirst({
  cacheName: 'used-assets',
  matchOptions: { ignoreVary: true },
  plugins: [new ExpirationPlugin({ maxEntries: MAX_USED_ASSETS, purgeOnQuotaError: true })],
});
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
  usedAssets,
);

// A page comes from the server whenever it can, so that a reload always finds the newest release.
const fromServer = new NetworkOnly({ networkTimeoutSeconds: PAGE_TIMEOUT_SECONDS });
registerRoute(
  new NavigationRoute(
    (options) =>
      fromServer.handle(options).catch(async () => {
        if (options.url.pathname === '/') return Response.redirect('/home');
        return (await matchPrecache('/shell.html')) ?? Response.error();
      }),
    { denylist: [SERVER_PAGES] },
  ),
);

void self.skipWaiting();
clientsClaim();
