import {
  blockPerson,
  deleteAccount,
  exportAccount,
  FALLBACK_COORDINATES,
  getAccount,
  getReviewStats,
  listBlocked,
  listReviews,
  saveOwnReview,
  sendReport,
  unblockPerson,
} from '@synchronia/domain';
import { allRows } from '../../testing/all-rows';
import { runCommand } from '../../testing/in-process-command';
import { addShopper, PASSWORD } from '../../testing/shoppers';
import { EVERY_PLACE, sightings } from '../../testing/sightings';
import { addBusiness } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { DEMO_LOGIN } from '../accounts';

const DAY_MS = 86_400_000;
const server = useTestServer({ DEMO: '1' });
let business;
let amina;
let baraka;

const review = (shopper, { id }, rating = 4) =>
  shopper.call(saveOwnReview, { params: { bsnId: id }, body: { rating } });
const block = (by, { _id }, contract = blockPerson) =>
  by.call(contract, { params: { personId: _id } });
const blockedBy = async (shopper) => (await shopper.call(listBlocked)).body.users;
const report = (by, kind, targetId, rest = {}) =>
  by.call(sendReport, { body: { kind, targetId, reason: 'spam', ...rest } });
const reportsBy = ({ _id }) =>
  server.db.selectFrom('reports').selectAll().where('userId', '=', _id).execute();

async function reviewer(username) {
  const shopper = await addShopper(server, { username, ...FALLBACK_COORDINATES });
  return { ...shopper, reviewId: (await review(shopper, business)).body.review._id };
}

beforeEach(async () => {
  business = await addBusiness(server.db);
  [amina, baraka] = [await reviewer('Amina'), await reviewer('Baraka')];
});

test('a block hides the two from each other alone, until its maker lifts it', async () => {
  const bystander = await reviewer('Chebet');
  await block(amina, baraka);
  expect((await block(amina, baraka)).status).toBe(200);
  await block(baraka, amina, unblockPerson);

  expect(await sightings(amina, baraka, business)).toEqual([]);
  expect(await sightings(baraka, amina, business)).toEqual([]);
  expect(await sightings(bystander, baraka, business)).toEqual(EVERY_PLACE);
  expect(await sightings(amina, bystander, business)).toEqual(EVERY_PLACE);
  expect(await blockedBy(amina)).toEqual([
    { _id: baraka._id, username: 'Baraka', profileimage: '' },
  ]);
  expect(await blockedBy(baraka)).toEqual([]);

  await block(amina, baraka, unblockPerson);
  expect(await sightings(amina, baraka, business)).toEqual(EVERY_PLACE);
  expect(await sightings(baraka, amina, business)).toEqual(EVERY_PLACE);
});

test("a block shortens the viewer's list of reviews, and leaves the rating alone", async () => {
  await review(baraka, business, 1);
  await block(amina, baraka);
  const params = { id: business.id };
  expect((await amina.call(listReviews, { params, query: { rating: 1 } })).body.totalPages).toBe(0);
  expect((await amina.call(getReviewStats, { params })).body.defaultRating).toBe(2.5);
});

test('oneself, and what does not exist, can be neither blocked nor reported', async () => {
  const answers = await Promise.all([
    block(amina, amina),
    report(amina, 'user', amina._id),
    block(amina, { _id: 'none' }),
    ...['user', 'review', 'deal'].map((kind) => report(amina, kind, business.id)),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 404, 404, 404, 404]);
});

test('repeats make one report and lose no text, also from someone who is blocked', async () => {
  await block(baraka, amina);
  await report(amina, 'user', baraka._id, { details: 'Asks for money' });
  const repeats = [1, 2, 3].map(() => report(amina, 'user', baraka._id, { reason: 'scam' }));
  expect((await Promise.all(repeats)).map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await reportsBy(amina)).toMatchObject([{ reason: 'scam', details: 'Asks for money' }]);
  expect(await sightings(await reviewer('Chebet'), baraka, business)).toEqual(EVERY_PLACE);
});

test("an export holds the caller's own blocks and reports, and none made of them", async () => {
  await block(amina, baraka);
  await report(amina, 'user', baraka._id);
  await report(amina, 'review', baraka.reviewId);
  const [own, theirs] = [await amina.call(exportAccount), await baraka.call(exportAccount)];
  expect([own.body.records.blocks.length, own.body.records.reports.length]).toEqual([1, 2]);
  expect(JSON.stringify(own.body)).not.toContain('Baraka');
  expect(theirs.body.records).toMatchObject({ blocks: [], reports: [] });
  expect(JSON.stringify(theirs.body)).not.toContain(amina._id);
});

test('deleting an account erases its blocks and reports, and after 90 days those about it', async () => {
  for (const [by, about] of [
    [amina, baraka],
    [baraka, amina],
  ]) {
    await runCommand(server, '.', 'hide', 'review', about.reviewId);
    await block(by, about);
    await report(by, 'user', about._id);
    await report(by, 'review', about.reviewId);
  }
  const traces = async () =>
    Object.entries(await allRows(server.db))
      .filter(([, rows]) => new RegExp(`${amina._id}|${amina.reviewId}`).test(rows.join()))
      .map(([table]) => table);
  expect(await traces()).toEqual(expect.arrayContaining(['blocks', 'reports', 'hidden_reviews']));
  await amina.call(deleteAccount, { body: { password: PASSWORD } });
  expect(await traces()).toEqual(['reports']);
  expect(await reportsBy(amina)).toEqual([]);
  server.advanceClock(89 * DAY_MS);
  await server.runDueJobs();
  expect(await reportsBy(baraka)).toHaveLength(2);
  server.advanceClock(2 * DAY_MS);
  await server.runDueJobs();
  expect(await traces()).toEqual([]);
});

test('the demo account reviews no real business, and what it leaves is cleared', async () => {
  const demo = await addShopper(server, { email: DEMO_LOGIN.email });
  await server.db.updateTable('users').set({ isDemo: true }).where('id', '=', demo._id).execute();
  const demoBusiness = await addBusiness(server.db, { isDemo: true });
  expect((await review(demo, business)).body.code).toBe('demo-account');
  for (const shopper of [demo, amina]) {
    await review(shopper, demoBusiness);
    await block(shopper, baraka);
  }
  const left = async () => [
    (await amina.call(getReviewStats, { params: { id: demoBusiness.id } })).body.reviewsCount,
    (await blockedBy(demo)).length,
    (await blockedBy(amina)).length,
  ];

  await server.runDueJobs();
  expect(await left()).toEqual([2, 1, 1]);
  server.advanceClock(2 * 3_600_000);
  await server.runDueJobs();
  expect(await left()).toEqual([1, 0, 1]);
  const { body } = await demo.call(getAccount, { params: { uid: demo.uid } });
  expect(body.username).toBe('Amani');
});
