import {
  blockPerson,
  dealFingerprint,
  deleteOwnReview,
  getDeal,
  getReviewStats,
  saveOwnReview,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { inTransaction } from '../../../platform/database/store';
import { addCrowd } from '../../../testing/crowd';
import { addGroupDeal, claim, HOUR_MS, join, leave, start } from '../../../testing/group-steps';
import { runCommand } from '../../../testing/in-process-command';
import { connectSocket } from '../../../testing/sockets';
import { rowsReadSoFar } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { findDeals } from './deal-cards';

const server = useTestServer();
const cardOf = async (shopper, { id }) =>
  (await shopper.call(getDeal, { params: { id } })).body.deal;
const review = async (shopper, { businessId }, rating) =>
  (await shopper.call(saveOwnReview, { params: { bsnId: businessId }, body: { rating } })).body;
const inHours = (hours) =>
  new Date(Math.ceil(Date.now() / HOUR_MS + hours) * HOUR_MS).toISOString();

async function watch(shopper, deal) {
  const socket = await connectSocket(server.url, { auth: { token: shopper.token } });
  socket.emit('deals:watch', { [deal.id]: dealFingerprint(await cardOf(shopper, deal)) });
  return (fields) =>
    eventually(() => expect(socket.heard('deal:changed').at(-1)?.deal).toMatchObject(fields));
}

test("a card's rating is the Reviews tab's, whatever happens to a review or its writer", async () => {
  const deal = await addGroupDeal(server.db);
  const [reader, ...writers] = await addCrowd(server, 7);
  const hears = await watch(reader, deal);
  async function expectRating(rating, reviewCount) {
    const { body } = await reader.call(getReviewStats, { params: { id: deal.businessId } });
    expect(body).toMatchObject({ defaultRating: rating ?? 0, reviewsCount: reviewCount });
    expect(await cardOf(reader, deal)).toMatchObject({ rating, reviewCount });
  }
  await expectRating(null, 0);

  const written = await Promise.all(
    [1, 2, 3, 4, 5, 5].map((rating, at) => review(writers[at], deal, rating)),
  );
  await expectRating(3.33, 6);
  await hears({ rating: 3.33, reviewCount: 6 });
  await runCommand(server, '.', 'hide', 'review', written[0].review._id);
  await expectRating(3.8, 5);
  await runCommand(server, '.', 'users', 'disable', writers[1]._id);
  await expectRating(4.25, 4);
  await server.db.deleteFrom('users').where('id', '=', writers[2]._id).execute();
  await writers[3].call(deleteOwnReview, { params: { bsnId: deal.businessId } });
  await review(writers[4], deal, 4);
  await expectRating(4.5, 2);
  await runCommand(server, '.', 'unhide', 'review', written[0].review._id);
  await runCommand(server, '.', 'users', 'enable', writers[1]._id);
  await expectRating(3, 4);
});

test('a card reads no review', async () => {
  const deal = await addGroupDeal(server.db);
  const rowsRead = () =>
    inTransaction(server.services.store, async (store) => {
      const before = await rowsReadSoFar(store.db);
      await findDeals(store, [deal.id]);
      return (await rowsReadSoFar(store.db)) - before;
    });
  const { businessId } = deal;
  const writers = await addCrowd(server, 200);
  await server.db
    .insertInto('reviews')
    .values(writers.map(({ _id }) => ({ businessId, userId: _id, rating: 4, text: '' })))
    .execute();
  expect(await cardOf(writers[0], deal)).toMatchObject({ rating: 4, reviewCount: 200 });
  expect(await rowsRead()).toBeLessThan(50);
});

test('stock is counted only once it is few, and the card follows each claim', async () => {
  const deal = await addGroupDeal(server.db, { stock: 6 });
  const [onlooker, buyer] = await addCrowd(server, 2);
  const hears = await watch(onlooker, deal);
  expect((await cardOf(onlooker, deal)).fewLeft).toBeNull();
  await claim(buyer, deal);
  await hears({ fewLeft: 5, soldOut: false });
});

test('a card follows the fullest public group, and says nothing of its people', async () => {
  const deal = await addGroupDeal(server.db);
  const [onlooker, early, late, joiner] = await addCrowd(server, 4);
  const hears = await watch(onlooker, deal);
  const [soon, later] = [inHours(5), inHours(30)];
  await start(early, deal, { meetAt: soon, note: 'Karibu', named: true });
  const { group } = await start(late, deal, { meetAt: later });
  const { openGroup } = await cardOf(onlooker, deal);
  expect(openGroup).toEqual({ seatsLeft: 2, meetAt: soon, endsAt: soon });

  await join(joiner, group);
  await hears({ openGroup: { seatsLeft: 1, meetAt: later } });
  await leave(joiner, group);
  await hears({ openGroup });
});

test('a card offers no group that would refuse its reader', async () => {
  const deal = await addGroupDeal(server.db, { stock: 20 });
  const [stranger, blocker, holder, starter, ...others] = await addCrowd(server, 6);
  await start(others[0], deal, { audience: 'link' });
  await start(others[1], deal, { audience: 'friends' });
  expect((await cardOf(stranger, deal)).openGroup).toBeNull();

  await blocker.call(blockPerson, { params: { personId: starter._id } });
  await claim(holder, deal);
  const hears = await watch(blocker, deal);
  await start(starter, deal);
  expect((await cardOf(stranger, deal)).openGroup).toMatchObject({ seatsLeft: 2, meetAt: null });
  for (const refused of [blocker, holder, starter, others[0]])
    expect((await cardOf(refused, deal)).openGroup).toBeNull();
  await review(stranger, deal, 5);
  await hears({ rating: 5, openGroup: null });
});

test('a card offers no plan whose seats have been sold since its hold ran out', async () => {
  const deal = await addGroupDeal(server.db, { stock: 3 });
  const [onlooker, starter, buyer] = await addCrowd(server, 3);
  await start(starter, deal, { meetAt: inHours(100) });
  server.advanceClock(72 * HOUR_MS);
  expect(await cardOf(onlooker, deal)).toMatchObject({ fewLeft: 2, openGroup: { seatsLeft: 2 } });
  await claim(buyer, deal);
  expect(await cardOf(onlooker, deal)).toMatchObject({ fewLeft: 1, openGroup: null });
  server.advanceClock(-72 * HOUR_MS);
});

test('what a feature adds to a card goes with that feature', async () => {
  const deal = await addGroupDeal(server.db, { stock: 5 });
  const [onlooker, starter] = await addCrowd(server, 2);
  await start(starter, deal, { meetAt: inHours(5) });
  const { store } = server.services;
  const { features } = store;
  try {
    store.features = ['groups'];
    expect(await cardOf(onlooker, deal)).toMatchObject({ fewLeft: 2, openGroup: { meetAt: null } });
    store.features = [];
    expect(await cardOf(onlooker, deal)).toMatchObject({ fewLeft: null, openGroup: null });
  } finally {
    store.features = features;
  }
});
