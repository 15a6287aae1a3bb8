// The service worker's part in push.
import type { PushPayload } from '@synchronia/domain';

type Extendable<Facts> = Facts & { waitUntil(work: Promise<unknown>): void };

/** TypeScript cannot have a worker's globals and a page's in one project. */
declare const self: {
  location: Location;
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Facts>(name: string, listener: (event: Extendable<Facts>) => void): void;
};

/** Where `browserPush` notes whose pushes these are. */
const OWNER = '/push-owner';
/** That of `endPushSubscription`. The worker is bundled alone, without the domain library. */
const END_PATH = '/api/v1/push-subscriptions/end';

const findOwner = async () => (await caches.match(OWNER, { cacheName: OWNER }))?.text();

/** The first steps need no connection, and without its owner's name no push is ever shown. */
async function forgetOwner() {
  await caches.delete(OWNER);
  for (const shown of await self.registration.getNotifications()) shown.close();
  const subscription = await self.registration.pushManager.getSubscription();
  if (!subscription) return;
  const headers = { 'content-type': 'application/json' };
  await Promise.allSettled([
    fetch(END_PATH, { method: 'POST', headers, body: JSON.stringify(subscription) }),
    subscription.unsubscribe(),
  ]);
}

async function show({ to, title, body, link, tag, language, createdAt }: PushPayload) {
  const owner = await findOwner();
  if (!owner) return forgetOwner();
  if (owner !== to) return undefined;
  const options = {
    ...{ body, tag, lang: language, icon: '/icon-192.png', data: link },
    timestamp: Date.parse(createdAt),
    // Or one that takes another's place would come in silence.
    renotify: true,
  };
  return self.registration.showNotification(title, options);
}

/** A window that shows something else is left alone, since it may hold what was being typed. */
async function open(link: string) {
  const { origin } = self.location;
  const wanted = new URL(link, origin);
  const url = wanted.origin === origin ? wanted.href : `${origin}/notifications`;
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (windows.find((one) => one.url === url)?.focus() ?? self.clients.openWindow(url));
}

export function showPushes() {
  self.addEventListener<{ data: { json(): PushPayload } | null }>('push', (event) => {
    if (event.data) event.waitUntil(show(event.data.json()));
  });
  self.addEventListener<{ notification: Notification }>('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open(String(event.notification.data)));
  });
  self.addEventListener<{ data: unknown }>('message', (event) => {
    if (event.data === 'signedOut')
      event.waitUntil(findOwner().then((owner) => (owner ? forgetOwner() : undefined)));
  });
}
