import {
  changePassword,
  endAllSessions,
  endPushSubscription,
  endSession,
  getConfig,
  removePushSubscription,
  savePushSubscription,
  signInWithEmail,
} from '@synchronia/domain';
import { OPERATOR } from '../../../platform/actor';
import { isBrowsersEndpoint } from '../../../platform/push/push-services';
import { addCrowd } from '../../../testing/crowd';
import { HOUR_MS } from '../../../testing/group-steps';
import { sendPushes, startPushService, tell } from '../../../testing/push-service';
import { addShopper, PASSWORD } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';
import { setUserDisabled } from '../../accounts';
import { removeLapsedSubscriptions } from './subscriptions';

const server = useTestServer({ DEMO: '1' });
let service;
beforeAll(async () => void (service = await startPushService(server)));
afterAll(() => service.stop());

const devicesOf = ({ _id }) =>
  server.db.selectFrom('pushSubscriptions').selectAll().where('userId', '=', _id).execute();

async function pushTo(shopper) {
  await tell(server, [shopper]);
  await sendPushes(server);
}

async function signInAgain({ email }) {
  const { token } = (await server.call(signInWithEmail, { body: { email, password: PASSWORD } }))
    .body;
  return { call: (contract, request) => server.call(contract, request, token) };
}

test.each([
  'https://fcm.googleapis.com/fcm/send/a',
  'https://fcm.googleapis.com:443/wp/a',
  'https://updates.push.services.mozilla.com/wpush/v2/a',
  'https://wns2-par02p.notify.windows.com/w/?token=a',
  'https://web.push.apple.com/a',
])('%s is a push service', (endpoint) => expect(isBrowsersEndpoint(endpoint)).toBe(true));

test.each([
  'http://fcm.googleapis.com/a',
  'https://fcm.googleapis.com:8443/a',
  'https://fcm.googleapis.com.example.invalid/a',
  'https://fcm.googleapis.com@example.invalid/a',
  'https://name@fcm.googleapis.com/a',
  'https://example.invalid\\.push.apple.com/a',
  'https://example.invalid/#.push.apple.com',
  'https://notpush.apple.com/a',
  'https://127.0.0.1/a',
  'push.apple.com',
])('%s is not', (endpoint) => expect(isBrowsersEndpoint(endpoint)).toBe(false));

test('an endpoint elsewhere, or a key that is none, is refused by name and not stored', async () => {
  const [shopper] = await addCrowd(server, 1);
  const { endpoint, keys } = service.newDevice().subscription;
  const offCurve = Buffer.concat([Buffer.of(4), Buffer.alloc(64, 1)]).toString('base64url');
  for (const [field, body] of [
    ['endpoint', { endpoint: 'https://example.invalid/a', keys }],
    ['keys.p256dh', { endpoint, keys: { ...keys, p256dh: offCurve } }],
    ['keys.p256dh', { endpoint, keys: { ...keys, p256dh: `${keys.p256dh}!` } }],
    ['keys.auth', { endpoint, keys: { ...keys, auth: 'short' } }],
  ]) {
    const { status, body: answer } = await shopper.call(savePushSubscription, { body });
    expect([status, Object.keys(answer.fields)]).toEqual([400, [field]]);
  }
  expect(await devicesOf(shopper)).toEqual([]);
});

test('a repeat changes nothing, and an eleventh device takes the place of the stalest', async () => {
  const [shopper] = await addCrowd(server, 1);
  const devices = [];
  for (let count = 0; count < 10; count++) devices.push(await service.subscribe(shopper));
  await Promise.all([1, 2].map(() => service.subscribe(shopper, devices[0])));
  devices.push(await service.subscribe(shopper));
  await pushTo(shopper);
  expect(devices.map(({ got }) => got.length)).toEqual([1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
});

test("a phone's next user gets nothing that waited for its last", async () => {
  const [last, next] = await addCrowd(server, 2);
  const phone = await service.subscribe(last);
  phone.answers.push([503]);
  await pushTo(last);
  await service.subscribe(next, phone);
  await sendPushes(server, 60_000);
  await pushTo(last);
  await pushTo(next);
  expect(phone.got).toMatchObject([{ to: next.uid }]);
});

test('only its owner, or whoever holds its keys, can end a subscription', async () => {
  const [owner, stranger] = await addCrowd(server, 2);
  const [one, other] = [await service.subscribe(owner), await service.subscribe(owner)];
  const { keys } = other.subscription;
  await stranger.call(removePushSubscription, { body: one.subscription });
  await server.call(endPushSubscription, { body: { ...one.subscription, keys } });
  expect(await devicesOf(owner)).toHaveLength(2);
  await owner.call(removePushSubscription, { body: one.subscription });
  await server.call(endPushSubscription, { body: other.subscription });
  expect(await devicesOf(owner)).toEqual([]);
});

test.each([
  ['signing out there', [0, 1], ({ shopper }) => shopper.call(endSession)],
  ['signing out everywhere', [0, 0], ({ again }) => again.call(endAllSessions)],
  [
    'a new password',
    [0, 1],
    ({ again }) =>
      again.call(changePassword, { body: { password: PASSWORD, newPassword: `${PASSWORD}!` } }),
  ],
  [
    'being disabled',
    [0, 0],
    ({ shopper }) => setUserDisabled(server.services, OPERATOR, shopper._id, true),
  ],
  [
    "the sessions' expiry",
    [0, 0],
    ({ shopper }) =>
      server.db
        .updateTable('authSessions')
        .set({ expiresAt: new Date() })
        .where('userId', '=', shopper.uid)
        .execute(),
  ],
])("%s ends a device's pushes", async (_, counts, end) => {
  const shopper = await addShopper(server);
  const again = await signInAgain(shopper);
  const devices = [await service.subscribe(shopper), await service.subscribe(again)];
  await end({ shopper, again });
  await pushTo(shopper);
  expect(devices.map(({ got }) => got.length)).toEqual(counts);
  expect(await devicesOf(shopper)).toHaveLength(counts[1]);
});

test("a demo account's subscription lasts an hour", async () => {
  const [visitor, real] = await addCrowd(server, 2);
  await server.db
    .updateTable('users')
    .set({ isDemo: true })
    .where('id', '=', visitor._id)
    .execute();
  await Promise.all([visitor, real].map((shopper) => service.subscribe(shopper)));
  server.advanceClock(HOUR_MS);
  await removeLapsedSubscriptions(server.services.store);
  expect([await devicesOf(visitor), await devicesOf(real)]).toMatchObject([[], [{}]]);
});

test('with `friends` off there is no key, and a device that subscribed before gets nothing', async () => {
  const [shopper] = await addCrowd(server, 1);
  const phone = await service.subscribe(shopper);
  const { settings } = server.services;
  const { features } = settings;
  settings.features = ['groups'];
  try {
    expect((await server.call(getConfig)).body).not.toHaveProperty('pushKey');
    await pushTo(shopper);
  } finally {
    settings.features = features;
  }
  await sendPushes(server, 60_000);
  expect(phone.tries).toBe(0);
});
