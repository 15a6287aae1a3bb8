import {
  exportAccount,
  getConfig,
  markNotificationsRead,
  PUSH_SWITCHES,
  setPushSwitch,
} from '@synchronia/domain';
import { OPERATOR } from '../../../platform/actor';
import { inTransaction } from '../../../platform/database/store';
import { addPair, read, send } from '../../../testing/conversation-steps';
import { addCrowd } from '../../../testing/crowd';
import { ask, block } from '../../../testing/friend-steps';
import { addGroupDeal, HOUR_MS, join, notificationsOf, start } from '../../../testing/group-steps';
import { sendPushes, startPushService } from '../../../testing/push-service';
import { useTestServer } from '../../../testing/test-server';
import { withdrawDeal } from '../../catalogue';
import { notify } from '../notify';
import { wakingHours } from './rules';

const server = useTestServer();
let service;
beforeAll(async () => void (service = await startPushService(server)));
afterAll(() => service.stop());

const MINUTE_MS = 60_000;
const now = () => server.services.store.clock();
const tell = (shopper, kind, details, more = {}) =>
  notify(server.services.store, kind, [{ userId: shopper._id, details, ...more }]);
const queued = () => server.db.selectFrom('queuedPushes').selectAll().execute();
const msUntilNairobi = (hour) => ((hour + 21) * HOUR_MS - (+now() % 864e5) + 864e5) % 864e5;
const DROP = { from: 500, to: 400, participants: 1 };

async function listener() {
  const [shopper] = await addCrowd(server, 1);
  return [shopper, await service.subscribe(shopper)];
}

test("a full group and its withdrawal reach each device, signed, in the list's own words", async () => {
  const [[starter, phone], [other]] = [await listener(), await addCrowd(server, 1)];
  const laptop = await service.subscribe(starter);
  await server.db
    .updateTable('users')
    .set({ language: 'sw' })
    .where('id', '=', starter._id)
    .execute();
  const deal = await addGroupDeal(server.db, { participants: 2 });
  await join(other, (await start(starter, deal)).group);
  await sendPushes(server);
  await withdrawDeal(server.services.store, OPERATOR, deal.id, 'The boat sank');
  await sendPushes(server);

  const listed = (await notificationsOf(starter)).slice(0, 2).reverse();
  const { pushKey } = (await server.call(getConfig)).body;
  expect(listed.map((one) => one.notificationType)).toEqual(['group-complete', 'deal-withdrawn']);
  for (const device of [phone, laptop]) {
    expect(device.got).toMatchObject(
      listed.map(({ notificationTitleHeader: title, notificationContent: body, link }) => ({
        ...{ title, body, link, to: starter.uid, language: 'sw' },
        vapid: { key: pushKey, subject: expect.stringMatching(/^mailto:/) },
      })),
    );
  }
  expect(Number(phone.got[0].headers.ttl)).toBeGreaterThan(24 * 3600);
  expect(phone.got[0].headers.topic).not.toBe(laptop.got[0].headers.topic);
});

test('nothing is pushed for a transaction that fails', async () => {
  const [shopper, phone] = await listener();
  const failing = inTransaction(server.services.store, async (store) => {
    await notify(store, 'friend-request', [{ userId: shopper._id, details: {} }]);
    throw new Error('Undone');
  });
  await expect(failing).rejects.toThrow('Undone');
  await sendPushes(server);
  expect(phone.tries).toBe(0);
});

test('a burst of messages is its first and its last, whose text is then kept nowhere but in the conversation', async () => {
  const { one, other, id } = await addPair(server);
  const phone = await service.subscribe(other);
  await send(one, id, 'Habari');
  await sendPushes(server, 2000);
  for (const text of ['Are', 'you', 'coming?']) {
    await send(one, id, text);
    await sendPushes(server, 2000);
  }
  expect(phone.got).toHaveLength(1);
  const exported = JSON.stringify((await other.call(exportAccount)).body);
  for (const secret of ['coming?', phone.subscription.endpoint, phone.subscription.keys.auth])
    expect(exported).not.toContain(secret);

  await sendPushes(server, 15_000);
  const [first, last] = phone.got;
  expect(phone.got.map(({ body }) => body)).toEqual(['Habari', 'coming?']);
  expect(last).toMatchObject({ link: `/messages/${id}`, tag: first.tag });
  expect(last.headers.topic).toBe(first.headers.topic);
  expect(await queued()).toEqual([]);
});

test.each(
  Object.entries({
    'its conversation is read': ({ other, id }) => read(other, id),
    'the list is read': ({ other }) =>
      other.call(markNotificationsRead, { body: { userId: other._id } }),
    'its writer is blocked': ({ one, other }) => block(other, one),
    'its switch goes off': ({ other }) =>
      other.call(setPushSwitch, { body: { kind: 'message', isOn: false } }),
  }),
)('a message that waits is not pushed once %s', async (_, change) => {
  const pair = await addPair(server);
  const phone = await service.subscribe(pair.other);
  phone.answers.push([503]);
  await send(pair.one, pair.id, 'Habari');
  await sendPushes(server, 2000);
  expect(await queued()).toHaveLength(1);
  await change(pair);
  await sendPushes(server, MINUTE_MS);
  expect([phone.got, await queued()]).toEqual([[], []]);
});

test('each switch silences its own kind and no other', async () => {
  await sendPushes(server, msUntilNairobi(10));
  const meetAt = new Date(+now() + 2 * HOUR_MS).toISOString();
  const KINDS = {
    group: ['group-complete', { voucherId: 'v', price: 1, headline: 'Chai' }],
    message: ['message', { conversationId: 'c', headline: '' }],
    reminder: ['plan-reminder', { groupId: 'g', headline: 'Chai', meetAt, seatsFree: 0 }],
    'friend-request': ['friend-request', {}],
    withdrawal: ['deal-withdrawn', { lost: 'voucher', id: 'v', headline: 'Chai', reason: 'Shut' }],
    alerts: ['price-drop', DROP],
  };
  for (const kind of PUSH_SWITCHES) {
    const [shopper, phone] = await listener();
    await shopper.call(setPushSwitch, { body: { kind, isOn: false } });
    for (const notice of Object.values(KINDS)) await tell(shopper, ...notice);
    await sendPushes(server, 2000);
    expect(phone.got.map(({ tag }) => tag.split(' ')[0]).sort()).toEqual(
      PUSH_SWITCHES.filter((other) => other !== kind).sort(),
    );
  }
});

test('alerts wait out the night in Nairobi and come as one, while a friend request does not wait', async () => {
  await sendPushes(server, msUntilNairobi(21));
  const [[shopper, phone], [asker]] = [await listener(), await addCrowd(server, 1)];
  const { id: dealId } = await addGroupDeal(server.db);
  for (const afterMs of [HOUR_MS, 4 * HOUR_MS, 4 * HOUR_MS]) {
    await tell(shopper, 'price-drop', DROP, { dealId });
    await sendPushes(server, afterMs);
  }
  await ask(asker, shopper);
  await sendPushes(server, 58 * MINUTE_MS);
  expect(phone.got).toMatchObject([{ tag: 'friend-request' }]);

  await sendPushes(server, 2 * MINUTE_MS);
  expect(phone.got).toMatchObject([{}, { title: '3 deal alerts', link: '/notifications' }]);
  expect(Math.round(phone.got[1].headers.ttl / 3600)).toBe(14);
});

test('an alert that failed in the evening is not tried again at night', async () => {
  await sendPushes(server, msUntilNairobi(20.9));
  const [shopper, phone] = await listener();
  phone.answers.push([503]);
  await tell(shopper, 'price-drop', DROP, { dealId: (await addGroupDeal(server.db)).id });
  await sendPushes(server);
  await sendPushes(server, HOUR_MS);
  expect([phone.tries, phone.got]).toEqual([1, []]);
  await sendPushes(server, 10 * HOUR_MS);
  expect(phone.got).toMatchObject([{ link: expect.stringMatching(/^\/explore\//) }]);
});

test.each([
  ['06:59', '2031-03-01T07:00'],
  ['20:59', '2031-03-01T20:59'],
  ['21:00', '2031-03-02T07:00'],
  ['00:00', '2031-03-01T07:00'],
])('an alert of %s in Nairobi may leave at %s', (time, from) => {
  expect(wakingHours(new Date(`2031-03-01T${time}+03:00`)).from).toEqual(new Date(`${from}+03:00`));
});

test('a reminder lasts until the meeting, and is not sent after it', async () => {
  const [shopper, phone] = await listener();
  const late = await service.subscribe(shopper);
  late.answers.push([500]);
  const meetAt = new Date(+now() + 2 * HOUR_MS).toISOString();
  await tell(shopper, 'plan-reminder', { groupId: 'g', headline: 'Chai', meetAt, seatsFree: 0 });
  await sendPushes(server);
  await sendPushes(server, 2 * HOUR_MS);
  expect(Math.round(phone.got[0].headers.ttl / 60)).toBe(120);
  expect([late.got, await queued()]).toEqual([[], []]);
});

test.each(['\u0001', '😀', '"', '👨‍👩‍👧‍👦'])('any length of %j fits a payload', async (character) => {
  const [shopper, phone] = await listener();
  const text = character.repeat(2000);
  await tell(
    shopper,
    'message',
    { conversationId: 'c'.repeat(128), headline: text },
    { said: text },
  );
  await sendPushes(server, 2000);
  expect(Buffer.byteLength(phone.got[0].text)).toBeLessThanOrEqual(3993);
  expect(phone.got[0].body.endsWith(`${character}…`)).toBe(true);
});
