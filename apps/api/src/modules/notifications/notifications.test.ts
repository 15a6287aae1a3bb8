import {
  createAccount,
  deleteNotifications,
  formatDay,
  listNotifications,
  markNotificationsRead,
  setDealLiked,
} from '@synchronia/domain';
import { addShopper } from '../../testing/shoppers';
import { addBusiness, addDeal, changeDeals } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { notify } from './notify';

const HOUR_MS = 3_600_000;
const server = useTestServer();

const list = async (shopper, page = 1) =>
  (await shopper.call(listNotifications, { params: { userId: shopper._id }, query: { page } }))
    .body;
const ofType = async (shopper, type) =>
  (await list(shopper)).notifications.filter(({ notificationType }) => notificationType === type);
const remove = (shopper, fields) =>
  shopper.call(deleteNotifications, {
    body: { isDeleteAll: false, userId: shopper._id, ...fields },
  });
const change = (deal, fields) => changeDeals(server.services.store, [deal], fields);
const solo = (price) => ({ price, pricePerParticipant: price });

async function likedDeal(shopper, fields = {}) {
  const deal = await addDeal(server.db, await addBusiness(server.db), fields);
  await shopper.call(setDealLiked, {
    body: { isLike: true, dealId: deal.id, userId: shopper._id },
  });
  return deal;
}

test('an account is welcomed once, and viewing is what marks it read', async () => {
  const shopper = await addShopper(server);
  const welcome = { notificationType: 'welcome', link: '/home', isRead: false };
  expect(await list(shopper)).toMatchObject({ notifications: [welcome], unreadCount: 1 });

  await shopper.call(markNotificationsRead, { body: { userId: shopper._id } });
  expect(await list(shopper)).toMatchObject({ notifications: [{ isRead: true }], unreadCount: 0 });

  await remove(shopper, { isDeleteAll: true, notificationType: '' });
  await shopper.call(createAccount, { body: { uid: shopper.uid, username: 'Again' } });
  expect(await list(shopper)).toMatchObject({ notifications: [], totalPages: 0 });
});

test('only a fall in the price of a deal on offer notifies, and only its likers', async () => {
  const [liker, other] = [await addShopper(server), await addShopper(server)];
  const deal = await likedDeal(liker, { headline: '<b>Chai</b> 100%', price: 1500 });
  await change(deal, solo(1600));
  await change(deal, { score: 9 });
  await change(deal, solo(1199.5));
  await change(deal, { participants: 4, pricePerParticipant: 900 });
  await change(deal, { price: 1000 });
  await change(deal, { price: 950, endsAt: new Date(Date.now() - HOUR_MS) });

  const drops = await ofType(liker, 'price-drop');
  expect(drops.map(({ notificationContent }) => notificationContent)).toEqual([
    '<b>Chai</b> 100% is now KSH 1,000, down from KSH 1,199.50.',
    '<b>Chai</b> 100% is now KSH 900 each for a group of 4, down from KSH 1,199.50.',
    '<b>Chai</b> 100% is now KSH 1,199.50, down from KSH 1,600.',
  ]);
  expect(drops[0]).toMatchObject({
    notificationTitleHeader: 'Price drop at Duka la Majaribio',
    link: `/explore/${deal.id}`,
  });
  expect(await ofType(other, 'price-drop')).toEqual([]);
});

test('deleting takes one by id, or a whole type, and never what belongs to another', async () => {
  const [owner, other] = [await addShopper(server), await addShopper(server)];
  const deal = await likedDeal(owner);
  for (const price of [400, 300, 200]) await change(deal, solo(price));
  const [newest, ...older] = await ofType(owner, 'price-drop');

  await remove(other, { notificationId: older[0]._id });
  const refusals = [
    await remove(other, { isDeleteAll: true, userId: owner._id }),
    await other.call(markNotificationsRead, { body: { userId: owner._id } }),
    await other.call(listNotifications, { params: { userId: owner._id } }),
    await remove(owner, {}),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([403, 403, 403, 400]);

  await remove(owner, { notificationId: newest._id, notificationType: 'price-drop' });
  expect(await ofType(owner, 'price-drop')).toEqual(older);
  await remove(owner, { notificationType: 'price-drop' });
  expect((await list(owner)).notifications).toMatchObject([{ notificationType: 'welcome' }]);
});

test('the unread count covers every page, and leaves out a hidden deal', async () => {
  const shopper = await addShopper(server);
  const { store } = server.services;
  const hidden = await addDeal(server.db, await addBusiness(server.db, { isDemo: true }));
  await notify(store, 'welcome', Array(22).fill({ userId: shopper._id, details: {} }));
  await notify(store, 'welcome', [{ userId: shopper._id, details: {}, dealId: hidden.id }]);

  const pages = [await list(shopper, 1), await list(shopper, 2), await list(shopper, 3)];
  expect(pages.map(({ notifications }) => notifications.length)).toEqual([20, 3, 0]);
  expect(pages[1]).toMatchObject({ currentPage: 2, totalPages: 2, unreadCount: 23 });
});

test('a liked deal in its last day notifies once, and again for a later end', async () => {
  const shopper = await addShopper(server);
  const endsAt = new Date(Date.now() + 30 * HOUR_MS);
  const deal = await likedDeal(shopper, { endsAt });
  await likedDeal(shopper, { endsAt, endedAt: new Date() });
  const remindersAfter = async (hours) => {
    server.advanceClock(hours * HOUR_MS);
    await server.runDueJobs();
    return ofType(shopper, 'deal-ending');
  };

  expect(await remindersAfter(5)).toEqual([]);
  expect(await remindersAfter(2)).toMatchObject([
    { notificationContent: `Chai for two ends on ${formatDay(endsAt.toISOString(), 'en')}.` },
  ]);
  await remove(shopper, { isDeleteAll: true });
  expect(await remindersAfter(1)).toEqual([]);
  await change(deal, { endsAt: new Date(+endsAt + 24 * HOUR_MS) });
  expect(await remindersAfter(24)).toHaveLength(1);
});

test('a notification is removed after 180 days', async () => {
  const shopper = await addShopper(server);
  const keptAfter = async (days) => {
    server.advanceClock(days * 24 * HOUR_MS);
    await server.runDueJobs();
    const own = server.db.selectFrom('notifications').where('userId', '=', shopper._id);
    return (await own.select('id').execute()).length;
  };
  expect([await keptAfter(179), await keptAfter(2)]).toEqual([1, 0]);
});
