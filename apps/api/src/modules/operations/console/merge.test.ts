import {
  findOpsBusinesses,
  followBusiness,
  getBusiness,
  getPublicBusiness,
  getMpesa,
  getPartnerStats,
  getReviewStats,
  listBusinessDeals,
  listPartnerDeals,
  listPartnerReviews,
  mergeTwin,
  redeemPartnerVoucher,
  removeOpsBusiness,
  saveOwnReview,
  setMpesa,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { OPERATOR } from '../../../platform/actor';
import { claim, redeem } from '../../../testing/group-steps';
import { addPartner } from '../../../testing/partners';
import { addShopper } from '../../../testing/shoppers';
import { signInOperator, signInStaff } from '../../../testing/staff';
import { addBusiness, addDeal, importSheetRows } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { editBusiness } from '../../catalogue';

const server = useTestServer();
let operator;
beforeAll(async () => void (operator = await signInOperator(server)));

const merge = (from, into) =>
  operator.call(mergeTwin, { params: { id: from.id }, body: { intoId: into.id } });
const found = async (text) =>
  (await operator.call(findOpsBusinesses, { query: { text } })).body.found;
const review = (shopper, { id }, rating) =>
  shopper.call(saveOwnReview, { params: { bsnId: id }, body: { rating, review: 'Maoni' } });
const follow = (shopper, { id }) => shopper.call(followBusiness, { params: { bsnId: id } });

test('a merge keeps deals, vouchers, reviews, followers, staff and keys', async () => {
  const kept = await addBusiness(server.db, { name: 'Pwani Grill' });
  const twin = await addPartner(server, {
    name: 'Pwani Gril',
    latitude: -1.29,
    whatsapp: '+254700111222',
  });
  await addDeal(server.db, kept, { ref: 'A' });
  const deal = await addDeal(server.db, twin, { ref: 'A', headline: 'Samaki' });
  const [both, one] = [await addShopper(server), await addShopper(server)];
  const { voucher } = await claim(one, deal);
  const cashier = await signInStaff(server, twin.id, 'staff');
  await review(both, kept, 1);
  await review(both, twin, 5);
  await review(one, twin, 4);
  await Promise.all([follow(both, kept), follow(both, twin), follow(one, twin)]);

  expect((await merge(twin, kept)).status).toBe(200);

  expect(await found('Pwani')).toMatchObject([
    { _id: kept.id, liveDeals: 2, reviews: 2, followers: 2, phone: twin.whatsapp },
  ]);
  const stats = await one.call(getReviewStats, { params: { id: kept.id } });
  expect(stats.body).toMatchObject({ reviewsCount: 2, defaultRating: 4.5 });
  expect((await twin.call(listPartnerDeals)).body.deals).toHaveLength(2);
  const redeemed = await cashier.call(redeemPartnerVoucher, { params: { code: voucher.code } });
  expect(redeemed.status).toBe(200);
});

test.each([
  ['an imported place', false, { number: '123456' }],
  ["another owner's business", true, null],
])("the twin's M-Pesa details, when it is merged into %s", async (_, isOwned, mpesa) => {
  const [kept, twin] = [await addBusiness(server.db), await addBusiness(server.db)];
  if (isOwned) await signInStaff(server, kept.id);
  const owner = await signInStaff(server, twin.id);
  await owner.call(setMpesa, { body: { kind: 'till', number: '123456' } });
  await merge(twin, kept);
  expect((await owner.call(getMpesa)).body).toMatchObject({ mpesa });
});

test("a voucher that was redeemed at the twin counts in the kept business's figures and reviews", async () => {
  const [kept, twin] = [await addPartner(server), await addBusiness(server.db)];
  const shopper = await addShopper(server);
  await redeem(
    shopper,
    (await claim(shopper, await addDeal(server.db, twin, { price: 700 }))).voucher,
  );
  await review(shopper, kept, 5);
  await merge(twin, kept);
  expect((await kept.call(getPartnerStats)).body.totals).toMatchObject({
    redeemed: 1,
    revenue: 700,
  });
  expect((await kept.call(listPartnerReviews)).body.reviews).toMatchObject([{ usedVoucher: true }]);
});

test('two accounts of one mailbox have one voice in the kept business', async () => {
  const [kept, twin] = [await addBusiness(server.db), await addBusiness(server.db)];
  await review(await addShopper(server, { email: 'sauti@example.com' }), kept, 2);
  const second = await addShopper(server, { email: 'sauti+2@example.com' });
  await review(second, twin, 5);
  await merge(twin, kept);
  const stats = await second.call(getReviewStats, { params: { id: kept.id } });
  expect(stats.body).toMatchObject({ reviewsCount: 1, defaultRating: 2 });
});

test("a twin's old links lead to the kept business, also after that is merged in turn", async () => {
  const [first, second, last] = await Promise.all(
    ['Kwanza', 'Pili', 'Mwisho'].map((name) => addBusiness(server.db, { name })),
  );
  await addDeal(server.db, last);
  await merge(first, second);
  await merge(second, last);
  const shopper = await addShopper(server);

  const { body } = await shopper.call(getBusiness, { params: { id: first.id } });
  expect(body.foundbusiness._id).toBe(last.id);
  expect(
    (await shopper.call(listBusinessDeals, { query: { bsnId: first.id } })).body.deals,
  ).toHaveLength(1);
  expect((await server.call(getPublicBusiness, { params: { id: first.id } })).body).toEqual(body);
  expect([(await follow(shopper, first)).status, (await review(shopper, first, 5)).status]).toEqual(
    [200, 200],
  );
  expect(await found(first.id)).toMatchObject([{ _id: last.id, followers: 1, reviews: 1 }]);
});

test("the twin's sheet goes on updating its own deals, under the kept business", async () => {
  const row = (business, latitude, cells) => ({
    ...{ business, latitude, longitude: '36.82', category: 'Treats', ...cells },
  });
  const load = (rows) =>
    importSheetRows(
      server.services,
      rows.map((cells, index) => ({ row: index + 2, cells })),
    );
  const keptSheet = [
    row('Keki Tamu', '-1.28', { deal: 'Keki', price: '100', ref: 'A' }),
    row('Keki Tamu', '-1.28', { deal: 'Chai', price: '50' }),
  ];
  const twinSheet = (price) =>
    [{ deal: 'Mandazi', ref: 'A' }, { deal: 'Chai' }, { deal: 'Uji' }].map((cells) =>
      row('Keki Tamu Ltd', '-1.281', { ...cells, price }),
    );
  await load([...keptSheet, ...twinSheet('10')]);
  const [kept, twin] = (await found('Keki Tamu')).map(({ _id }) => ({ id: _id }));
  await editBusiness(server.services, OPERATOR, kept.id, { name: 'Keki Tamu Sana' });
  await merge(twin, kept);

  const report = await load(twinSheet('20'));
  expect(report).toMatchObject({
    businesses: { created: 0 },
    deals: { created: 0, updated: 3 },
    rejected: [],
  });
  expect(report.warnings[0].reason).toBe('"Keki Tamu Ltd" was merged into "Keki Tamu Sana"');
  expect(await load(keptSheet)).toMatchObject({
    businesses: { created: 0 },
    deals: { unchanged: 2 },
  });
  const deals = server.db.selectFrom('deals').select('price').where('businessId', '=', kept.id);
  expect((await deals.orderBy('price').execute()).map(({ price }) => price)).toEqual([
    20, 20, 20, 50, 100,
  ]);
  expect(await found('Keki Tamu')).toMatchObject([{ name: 'Keki Tamu Sana', latitude: -1.28 }]);
});

test('two operators who merge opposite ways leave one business, and a repeat is harmless', async () => {
  const pair = [
    await addBusiness(server.db, { name: 'Pacha 1' }),
    await addBusiness(server.db, { name: 'Pacha 2' }),
  ];
  const answers = await Promise.all([merge(pair[0], pair[1]), merge(pair[1], pair[0])]);
  expect(answers.map(({ body }) => body.code).sort()).toEqual(['already-merged', undefined]);
  const [twin, kept] = answers[0].status === 200 ? pair : pair.reverse();

  expect((await merge(twin, kept)).status).toBe(200);
  expect((await operator.call(removeOpsBusiness, { params: { id: twin.id } })).status).toBe(409);
  expect(await found('Pacha')).toMatchObject([{ _id: kept.id, isTakenDown: false }]);
});

test('nothing is merged into itself, or into a removed business', async () => {
  const [one, removed] = [
    await addBusiness(server.db),
    await addBusiness(server.db, { removedAt: new Date() }),
  ];
  expect([(await merge(one, one)).status, (await merge(one, removed)).status]).toEqual([400, 409]);
  expect((await merge(removed, one)).status).toBe(200);
});

test('a merge has been thought about for every table that would go with the twin', async () => {
  const moved = [
    ...['applications', 'business_alerts', 'deals', 'hidden_reviews', 'merged_businesses'],
    ...['partner_keys', 'partner_pictures', 'reports', 'reviews', 'staff'],
    'business_updates',
  ];
  const dropped = ['business_ratings', 'mpesa_changes', 'weekly_mails'];
  const { rows } = await sql`
    select conrelid::regclass::text as name from pg_constraint
    where contype = 'f' and confrelid = 'businesses'::regclass`.execute(server.db);
  expect(rows.length).toBeGreaterThan(9);
  expect(rows.filter(({ name }) => ![...moved, ...dropped].includes(name))).toEqual([]);
});
