import type { DeviceSubscription } from '@synchronia/domain';
import type { PushDevice } from '@synchronia/domain/client';

/** The cache, and its one entry, that says whose pushes these are. The service worker reads it. */
const OWNER = '/push-owner';
const PATIENCE_MS = 20_000;

const isSupported = () =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** Only browsers on iOS have `standalone`, and they offer push only once it is true. */
const isIosTab = () =>
  'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

const findOwner = async () => (await caches.match(OWNER, { cacheName: OWNER }))?.text();

const toJson = (subscription: PushSubscription) => subscription.toJSON() as DeviceSubscription;

const bytesOf = (base64url: string) =>
  Uint8Array.from(atob(base64url.replace(/-/g, '+').replace(/_/g, '/')), (byte) =>
    byte.charCodeAt(0),
  );

async function subscribe(pushKey: string, uid: string) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(pushKey);
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if ((await findOwner()) !== uid || oldKey.join() !== applicationServerKey.join())
    await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Web Push, as the domain library asks for it. */
export const browserPush: PushDevice = {
  async stateFor(uid) {
    if (!isSupported()) return isIosTab() ? 'needs-home-screen' : 'unsupported';
    if (Notification.permission === 'denied') return 'refused';
    return Notification.permission === 'granted' && (await findOwner()) === uid ? 'on' : 'off';
  },

  askPermission: async () => (await Notification.requestPermission()) === 'granted',

  async subscribe(pushKey, uid) {
    // A browser waits for ever for a push service that it cannot reach.
    const late = new Promise<never>((_, reject) =>
      setTimeout(reject, PATIENCE_MS, new Error('The push service did not answer')),
    );
    const subscription = await Promise.race([subscribe(pushKey, uid), late]);
    await (await caches.open(OWNER)).put(OWNER, new Response(uid));
    return toJson(subscription);
  },

  async unsubscribe() {
    if (!isSupported()) return undefined;
    try {
      await caches.delete(OWNER);
      const worker = await navigator.serviceWorker.getRegistration();
      const subscription = await worker?.pushManager.getSubscription();
      const ended = subscription ? toJson(subscription) : undefined;
      subscription?.unsubscribe().catch(console.warn);
      return ended;
    } catch (error) {
      console.warn(error);
      return undefined;
    }
  },
};
