import {
  claimVoucher,
  FALLBACK_COORDINATES,
  listBlocked,
  listBusinessDeals,
  listExploreResults,
  listFavorites,
  listMyGroups,
  listNearbyDeals,
  listNearbyPeople,
  listNotifications,
  listReviews,
  listVouchers,
  startGroup,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { wordsFor } from '../../platform/errors';
import { addCrowd } from '../../testing/crowd';
import { addShopper } from '../../testing/shoppers';
import { addBusiness, addDeal } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const COUNT = 50;
const feed = { params: { distance: 6000, ...FALLBACK_COORDINATES } };
let shopper, business;

beforeAll(async () => {
  [shopper, business] = [await addShopper(server), await addBusiness(server.db)];
  for (let n = 0; n < COUNT; n++) {
    // Ranks tie often, and the word is in two tiers of a search.
    const { id: dealId } = await addDeal(server.db, business, {
      headline: n % 3 ? `Mteja special ${n}` : `Lunch ${n}`,
      description: 'For every mteja',
      score: n % 4,
      price: 900,
      participants: 2,
      pricePerParticipant: 100.25 + (n % 7),
    });
    await shopper.call(startGroup, { params: { dealId } });
    await shopper.call(claimVoucher, { params: { dealId } });
  }
  await addCrowd(server, COUNT);
  // All within one millisecond, which a cursor must still tell apart.
  const moment = sql`now() + (row_number() over () % 5) * interval '1 microsecond'`;
  const others = sql`users where id <> ${shopper._id}`;
  for (const statement of [
    sql`update users set latitude = ${business.latitude} + ascii(id) % 3 * 0.02, longitude = ${business.longitude}`,
    sql`insert into likes (deal_id, user_id, liked_at) select id, ${shopper._id}, ${moment} from deals`,
    sql`insert into notifications (user_id, kind, details, created_at)
      select ${shopper._id}, 'welcome', '{}', ${moment} from deals`,
    sql`insert into reviews (business_id, user_id, rating, text, created_at)
      select ${business.id}, id, 5, '', ${moment} from ${others}`,
  ])
    await statement.execute(server.db);
});

const setting = (table, change, undo, column = 'id') => ({
  leave: (ids) =>
    sql`update ${sql.table(table)} set ${change} where ${sql.ref(column)} = any(${ids}::text[])`.execute(
      server.db,
    ),
  undo: () => sql`update ${sql.table(table)} set ${undo}`.execute(server.db),
});
const deleting = (table, column = 'id') => ({
  leave: (ids) =>
    sql`delete from ${sql.table(table)} where ${sql.ref(column)} = any(${ids}::text[])`.execute(
      server.db,
    ),
});
const ending = setting('deals', sql`ended_at = now()`, sql`ended_at = null`);
const hiding = setting('users', sql`is_hidden = true`, sql`is_hidden = false`);
const both = {
  leave: (ids) => Promise.all([ending.leave(ids), hiding.leave(ids)]),
  undo: () => Promise.all([ending.undo(), hiding.undo()]),
};
const runningOut = (table) =>
  setting(table, sql`ends_at = now() - interval '1 day'`, sql`ends_at = ends_at`);
const own = () => ({ params: { userId: shopper._id } });
const sorted = (sort, more) => () => ({ ...feed, query: { sort, ...more } });
const ofBusiness = (sort) => () => ({ query: { bsnId: business.id, sort } });
const searching = (keyword) => () => ({ query: { keyword } });

const LISTS = [
  ['my vouchers', listVouchers, 'vouchers', () => ({}), runningOut('vouchers')],
  ['my groups', listMyGroups, 'groups', () => ({}), runningOut('groups')],
  ['the recommended feed', listNearbyDeals, 'deals', sorted('recommended'), ending],
  ['the feed, lowest first', listNearbyDeals, 'deals', sorted('lowest'), ending],
  ['the feed, highest first', listNearbyDeals, 'deals', sorted('highest'), ending],
  [
    'the feed, nearest first',
    listNearbyDeals,
    'deals',
    sorted('lowest', { nearestFirst: true }),
    ending,
  ],
  ["a business's deals", listBusinessDeals, 'deals', ofBusiness('recommended'), ending],
  ["a business's deals by price", listBusinessDeals, 'deals', ofBusiness('lowest'), ending],
  ['explore', listExploreResults, 'results', searching(''), both],
  ['a search', listExploreResults, 'results', searching('mteja'), both],
  ['a corrected search', listExploreResults, 'results', searching('mtejo'), both],
  [
    'community',
    listNearbyPeople,
    'users',
    () => ({ params: { ...feed.params, distance: 'distance' } }),
    hiding,
  ],
  ['favourites', listFavorites, 'results', own, deleting('likes', 'dealId')],
  ['notifications', listNotifications, 'notifications', own, deleting('notifications')],
  ['reviews', listReviews, 'reviews', () => ({ params: { id: business.id } }), deleting('reviews')],
];

async function expectWholeList(contract, field, request, { leave, undo }) {
  const ask = (place) =>
    shopper.call(contract, { ...request, query: { ...request.query, ...place } });
  const idsOf = ({ body }) => body[field].map(({ _id }) => _id);
  const byNumber = [await ask({ page: 1 })];
  for (let page = 2; page <= byNumber[0].body.totalPages; page++)
    byNumber.push(await ask({ page }));
  expect(byNumber.length).toBeGreaterThan(2);

  const byCursor = [byNumber[0]];
  while (byCursor.at(-1).body.next) {
    // Half of what was just shown goes, and with it the item that the cursor names.
    await leave(idsOf(byCursor.at(-1)).filter((_, at) => at < 5 || at > 14));
    byCursor.push(await ask({ after: byCursor.at(-1).body.next }));
  }
  await undo?.();
  expect(byCursor.map(idsOf)).toEqual(byNumber.map(idsOf));
  expect(byCursor.map(({ body }) => body.currentPage)).toEqual(byNumber.map((_, at) => at + 1));
  expect(byCursor.at(-1).body.totalPages).toBe(byNumber.length);
}

test.each(LISTS)(
  '%s skips and repeats nothing when items go between pages',
  (_, contract, field, request, fate) => expectWholeList(contract, field, request(), fate),
);

test('nor does the list of blocked people', async () => {
  await sql`insert into blocks (user_id, target_user_id, created_at)
    select ${shopper._id}, id, now() from users where id <> ${shopper._id}`.execute(server.db);
  await expectWholeList(listBlocked, 'users', {}, deleting('blocks', 'targetUserId'));
});

test('a deal that is added above the cursor repeats nothing', async () => {
  const first = (await shopper.call(listNearbyDeals, feed)).body;
  const second = (await shopper.call(listNearbyDeals, { ...feed, query: { page: 2 } })).body;
  await addDeal(server.db, business, { headline: 'The newest', score: 99 });
  const query = { page: 7, after: first.next };
  expect((await shopper.call(listNearbyDeals, { ...feed, query })).body).toEqual(second);
});

test("a cursor that is broken, altered or another list's is a 400 that names it", async () => {
  const { next } = (await shopper.call(listNearbyDeals, feed)).body;
  const lowest = (await shopper.call(listNearbyDeals, sorted('lowest')())).body.next;
  const parts = JSON.parse(Buffer.from(next, 'base64url'));
  const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const altered = [
    [1, 501],
    [3, 1.5],
    [3, 1e30],
    [4, '\0'],
    [4, null],
  ].map(([at, value]) => encode(parts.with(at, value)));
  for (const after of [
    'nonsense',
    next.slice(0, -3),
    encode(null),
    encode({}),
    lowest,
    ...altered,
  ]) {
    const { status, body } = await shopper.call(listNearbyDeals, { ...feed, query: { after } });
    expect([status, body.fields]).toEqual([400, { after: wordsFor('en').badCursor }]);
  }
});
