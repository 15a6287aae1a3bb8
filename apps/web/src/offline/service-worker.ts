import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { showPushes } from './show-pushes';
import { type Extra, WISHED, wishedExtras } from './wished-extras';

type Files = { url: string; revision: string | null }[];

/** Written in by build/build-service-worker.ts. */
declare const PRECACHE: Record<'shell' | Extra, Files>;
declare const self: {
  registration: Partial<ServiceWorkerRegistration>;
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

interface WorkerEvent {
  data?: unknown;
  waitUntil(work: Promise<unknown>): void;
}

interface Navigation {
  request: Request;
  url: URL;
  event: object;
}

const SERVER_PAGES =
  /^\/((api|socket\.io|d|b|deals|biz|ops|terms|privacy|healthz|assets)([/?]|$)|sitemap|[^/?]+\.\w+(\?|$))/;
const VOUCHER_PAGES = /^\/(vouchers\/|my-deals)/;
const MAX_USED_ASSETS = 200;

// The worker keeps only the app's own files, and none of a user's answers.
const lists = PRECACHE;
precacheAndRoute(lists.shell);

const usedAssets = new CacheFirst({
  cacheName: 'used-assets',
  matchOptions: { ignoreVary: true },
  plugins: [new ExpirationPlugin({ maxEntries: MAX_USED_ASSETS, purgeOnQuotaError: true })],
});
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
  usedAssets,
);

/** A failure fails an install, which leaves the last release whole. */
async function saveExtras(event: WorkerEvent) {
  for (const { url } of (await wishedExtras()).flatMap((extra) => lists[extra])) {
    const [response, saved] = usedAssets.handleAll({ request: url, event });
    const [{ ok }] = await Promise.all([response, saved]);
    if (!ok) throw new Error(`${url} could not be saved.`);
  }
}
self.addEventListener('install', (event) => event.waitUntil(saveExtras(event)));
self.addEventListener('message', (event) => {
  if (event.data === WISHED) event.waitUntil(saveExtras(event));
});

/** A voucher is opened at a till. The landing page is not kept, so it is worth a longer wait. */
const patienceMs = (path: string) => (VOUCHER_PAGES.test(path) ? 300 : path === '/' ? 3000 : 2000);

// The browser then asks for a page while this worker is still starting.
self.addEventListener('activate', () => void self.registration.navigationPreload?.enable());

async function askServer({ request, event }: Navigation, signal?: AbortSignal) {
  const { preloadResponse } = event as { preloadResponse?: Promise<Response | undefined> };
  return (await preloadResponse) ?? fetch(request, { signal });
}

/** From the server whenever it answers in time, so that a reload finds the newest release. */
async function openPage(navigation: Navigation) {
  const { url } = navigation;
  const abandoned = new AbortController();
  const asked = askServer(navigation, abandoned.signal);
  const late = new Promise<void>((resolve) => setTimeout(resolve, patienceMs(url.pathname)));
  const page = await Promise.race([asked.catch(() => undefined), late]);
  // A proxy answers 502 while the server is away.
  if (page && page.status < 500) return page;
  const shell = await matchPrecache('/shell.html');
  if (!shell) return asked;
  // A browser has only a few connections to one server.
  abandoned.abort();
  return url.pathname === '/' ? Response.redirect('/home') : shell;
}
registerRoute(new NavigationRoute(openPage, { denylist: [SERVER_PAGES] }));
// Left unanswered, one that was asked for already would be downloaded twice.
registerRoute(new NavigationRoute((navigation) => askServer(navigation)));

showPushes();

void self.skipWaiting();
clientsClaim();
