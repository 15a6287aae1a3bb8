import { addFriend, messages, pushMessagesFor } from '@synchronia/domain';
import { addGroupDeal } from '../../apps/api/src/testing/group-steps';
import { sendPushes, startPushService } from '../../apps/api/src/testing/push-service';
import { addShopper } from '../../apps/api/src/testing/shoppers';
import { startTestServer } from '../../apps/api/src/testing/test-server';
import { launchChromium } from '../browser/launch-chromium';
import { follow, press, see, signIn, until, workerIsReady } from './testing/page-steps';
import { startRelay } from './testing/start-relay';

const text = pushMessagesFor('en');
let browser, relay, server, service;

beforeAll(async () => {
  relay = await startRelay(() => Number(new URL(server.url).port));
  [browser, server] = await Promise.all([
    launchChromium({ isWhole: true }),
    startTestServer({ PUBLIC_URL: relay.url }, { webBuildDir: process.env.TEST_WEB_BUILD }),
  ]);
  service = await startPushService(server);
  await addGroupDeal(server.db, { headline: 'Boat ride' });
});
afterEach(() => relay.set('working'));
afterAll(() => Promise.all([browser?.close(), relay?.stop(), server?.stop(), service?.stop()]));

/** Chromium would subscribe at its maker's service. This gives the page and the worker one at ours. */
function subscribeAtOwnService(json) {
  const held = () => caches.open('subscription');
  const subscriptionFor = (applicationServerKey) => ({
    options: { applicationServerKey },
    toJSON: () => json,
    unsubscribe: () => caches.delete('subscription'),
  });
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    await (await held()).put('/key', new Response(applicationServerKey));
    return subscriptionFor(applicationServerKey);
  };
  PushManager.prototype.getSubscription = async () => {
    const key = await (await held()).match('/key');
    return key ? subscriptionFor(await key.arrayBuffer()) : null;
  };
}

const subscriptionsOf = ({ _id }) =>
  server.db.selectFrom('pushSubscriptions').select('id').where('userId', '=', _id).execute();

/** A new shopper who has turned push on, and a push for them that our service has decrypted. */
async function phoneWithPush() {
  const [shopper, asker] = [
    await addShopper(server),
    await addShopper(server, { username: 'Juma' }),
  ];
  const device = service.newDevice();
  const page = await browser.newPage({
    baseURL: relay.url,
    permissions: ['geolocation', 'notifications'],
    geolocation: { latitude: -1.287, longitude: 36.818 },
  });
  await page.addInitScript(subscribeAtOwnService, device.subscription);
  const protocol = await page.context().newCDPSession(page);
  let registrationId;
  protocol.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ??= registrations[0]?.registrationId;
  });
  await protocol.send('ServiceWorker.enable');
  await signIn(page, shopper);
  await workerIsReady(page);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(subscribeAtOwnService, device.subscription);

  await follow(page, 'Notifications');
  await follow(page, text.heading);
  await press(page, text.turnOn);
  await see(page, text.device.on);
  await asker.call(addFriend, { params: { userId: shopper._id } });
  await sendPushes(server);

  return {
    ...{ shopper, page, worker, push: device.got[0] },
    deliver: (data) =>
      protocol.send('ServiceWorker.deliverPushMessage', {
        origin: relay.url,
        registrationId,
        data,
      }),
    shown: () =>
      worker.evaluate(async () =>
        (await self.registration.getNotifications()).map(({ title, body }) => ({ title, body })),
      ),
    isSubscribed: () =>
      worker.evaluate(async () => !!(await self.registration.pushManager.getSubscription())),
  };
}

/** No protocol can tap a notification, and only a real tap may open a window. So this notes what is asked. */
const tap = (worker) =>
  worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    return new Promise((resolve) => {
      self.clients.openWindow = async (url) => resolve({ opened: url });
      self.WindowClient.prototype.focus = async function () {
        resolve({ focused: this.url });
      };
      const event = new self.NotificationEvent('notificationclick', { notification });
      self.dispatchEvent(Object.assign(event, { waitUntil: () => undefined }));
    });
  });

test('the worker shows a push in place of an earlier one, and a tap leads to its subject and nowhere else', async () => {
  const { page, worker, push, deliver, shown } = await phoneWithPush();
  async function show(changes) {
    const payload = { ...JSON.parse(push.text), ...changes };
    await deliver(JSON.stringify(payload));
    await until(async () => (await shown()).some(({ body }) => body === payload.body));
  }
  await show({ body: 'Earlier' });
  await show({});
  expect(await shown()).toEqual([{ title: 'Juma wants to be your friend', body: push.body }]);
  expect(await tap(worker)).toEqual({ opened: relay.url + push.link });

  await page.goto(push.link);
  await see(page, 'Juma');
  await show({});
  expect(await tap(worker)).toEqual({ focused: relay.url + push.link });
  await show({ link: '//elsewhere.invalid/' });
  expect(await tap(worker)).toEqual({ opened: `${relay.url}/notifications` });
});

test('a start renews a subscription that was lost, and a sign-out with no connection ends it', async () => {
  const { shopper, page, worker, push, deliver, shown, isSubscribed } = await phoneWithPush();
  await server.db.deleteFrom('pushSubscriptions').execute();
  await page.evaluate(() => caches.delete('subscription'));
  await page.reload();
  await until(async () => (await subscriptionsOf(shopper)).length === 1);
  await deliver(push.text);
  await until(async () => (await shown()).length === 1);

  relay.set('down');
  await press(page, messages.shell.logOut);
  await until(async () => !(await isSubscribed()));
  expect(await shown()).toEqual([]);

  // The server has not heard, so a push may still be on its way. It only ends the subscription again.
  await worker.evaluate(() => self.registration.pushManager.subscribe({}));
  relay.set('working');
  await deliver(push.text);
  await until(async () => !(await isSubscribed()) && !(await subscriptionsOf(shopper)).length);
  expect(await shown()).toEqual([]);
});
