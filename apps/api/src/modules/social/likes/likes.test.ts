import { listNearbyDeals, recordDealView, setDealLiked } from '@synchronia/domain';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const DAY_MS = 86_400_000;
let shopper;
let business;

beforeAll(async () => {
  shopper = await addShopper(server);
  business = await addBusiness(server.db);
});

const like = (who, dealId, isLike = true) =>
  who.call(setDealLiked, { body: { dealId, userId: who._id, isLike } });

test('liking twice counts once, and unliking takes it back', async () => {
  const deal = await addDeal(server.db, business);
  await like(shopper, deal.id);
  expect((await like(shopper, deal.id)).body.deal).toMatchObject({
    likeCount: 1,
    likedByMe: true,
    isLikeCount: [shopper._id],
  });
  expect((await like(shopper, deal.id, false)).body.deal).toMatchObject({
    likeCount: 0,
    likedByMe: false,
    isLikeCount: [],
  });
});

describe.each([0, 18, 19, 20, 30])('a deal that %i others like', (count) => {
  test.each([
    ['before', '0'],
    ['after', 'z'],
  ])(
    "lists up to 20, and first the caller, when their ids sort %s the caller's",
    async (_, start) => {
      const deal = await addDeal(server.db, business);
      const profile = { email: '', username: 'Fan', profession: '', about: '', city: '' };
      const fanIds = Array.from({ length: count }, (_, n) => `${start}-${count}-${10 + n}`);
      const now = new Date();
      for (const id of fanIds) {
        await server.db
          .insertInto('users')
          .values({ id, uid: id, ...profile, lastActiveAt: now })
          .execute();
        await server.db
          .insertInto('likes')
          .values({ userId: id, dealId: deal.id, likedAt: now })
          .execute();
      }

      expect((await like(shopper, deal.id)).body.deal).toMatchObject({
        likeCount: count + 1,
        likedByMe: true,
        isLikeCount: [shopper._id, ...fanIds].slice(0, 20),
      });
      expect((await like(shopper, deal.id, false)).body.deal).toMatchObject({
        likeCount: count,
        likedByMe: false,
        isLikeCount: fanIds.slice(0, 20),
      });
    },
  );
});

test("a like in another user's name is refused, and so is one of an unknown deal", async () => {
  const deal = await addDeal(server.db, business);
  const body = { dealId: deal.id, userId: 'someone-else', isLike: true };
  expect((await shopper.call(setDealLiked, { body })).status).toBe(403);
  expect((await like(shopper, 'no-such-deal')).status).toBe(404);
  expect(
    await server.db.selectFrom('likes').selectAll().where('dealId', '=', deal.id).execute(),
  ).toEqual([]);
});

test('a like between two page loads repeats and skips no card', async () => {
  const position = { latitude: -0.1, longitude: 34.75 };
  const kisumu = await addBusiness(server.db, position);
  const ids = [];
  for (let n = 0; n < 35; n++) ids.push((await addDeal(server.db, kisumu, { score: n % 3 })).id);
  const page = async (page) => {
    const request = { params: { distance: 1000, ...position }, query: { page } };
    return (await shopper.call(listNearbyDeals, request)).body.deals.map((deal) => deal._id);
  };

  const first = await page(1);
  await like(
    shopper,
    ids.find((id) => !first.includes(id)),
  );
  expect([...first, ...(await page(2))].sort()).toEqual(ids.sort());
});

test('a view counts once for each user, deal and day', async () => {
  const deal = await addDeal(server.db, business);
  const view = () =>
    shopper.call(recordDealView, { body: { dealId: deal.id, userId: shopper._id } });
  const views = () =>
    server.db.selectFrom('dealViews').selectAll().where('dealId', '=', deal.id).execute();
  await view();
  await view();
  expect(await views()).toHaveLength(1);
  server.advanceClock(DAY_MS);
  await view();
  expect(await views()).toHaveLength(2);
});

test('likes raise a score only when the schedule refreshes it', async () => {
  const [plain, liked] = [await addDeal(server.db, business), await addDeal(server.db, business)];
  const scoreOf = async ({ id }) =>
    (await server.db.selectFrom('deals').select('score').where('id', '=', id).execute())[0].score;
  await like(shopper, liked.id);
  expect(await scoreOf(liked)).toBe(await scoreOf(plain));
  await server.runDueJobs();
  expect(await scoreOf(liked)).toBeGreaterThan(await scoreOf(plain));
});
