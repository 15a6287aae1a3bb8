import {
  allContracts,
  areaSlug,
  FALLBACK_COORDINATES,
  getPublicArea,
  listExploreResults,
  listNearbyDeals,
  listPublicDealGroups,
  listPublicDeals,
  listPublicResults,
  listPublicReviews,
  setDealLiked,
} from '@synchronia/domain';
import { AREAS } from '../../modules/geo';
import { goodRequest } from '../../testing/bad-requests';
import { addCrowd } from '../../testing/crowd';
import { addGroupDeal, start } from '../../testing/group-steps';
import { addShopper } from '../../testing/shoppers';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
let deal, shopper, group;

beforeAll(async () => {
  deal = await addGroupDeal(server.db, { headline: 'Boat ride', stock: 30 });
  shopper = await addShopper(server, { username: 'Zawadi Otieno', ...FALLBACK_COORDINATES });
  await shopper.call(setDealLiked, {
    body: { isLike: true, dealId: deal.id, userId: shopper._id },
  });
  const review = { businessId: deal.businessId, userId: shopper._id, rating: 5, text: 'Calm' };
  await server.db.insertInto('reviews').values(review).execute();
  ({ group } = await start(shopper, deal, { named: true, note: 'I wear a red cap' }));
  const [a, b] = await addCrowd(server, 2);
  await start(a, deal, { audience: 'friends' });
  await start(b, deal, { audience: 'link' });
});

const publicCalls = Object.entries(allContracts()).filter(([, { path }]) =>
  path.startsWith('/api/v1/public/'),
);

test.each(publicCalls)(
  '%s names no shopper, not even to one who is signed in',
  async (name, contract) => {
    const id = name === 'getPublicDeal' ? deal.id : deal.businessId;
    const known = {
      id,
      dealId: deal.id,
      bsnId: id,
      slug: 'nairobi',
      distance: 6000,
      ...FALLBACK_COORDINATES,
    };
    const { params } = goodRequest(await contract.schemas(), known);
    for (const keyword of ['', 'zawadi', 'zawadu', 'zaw']) {
      const { status, body } = await shopper.call(contract, {
        params,
        query: { bsnId: id, keyword },
      });
      const said = JSON.stringify({ ...body, understood: body.understood?.corrected });
      expect([status, said]).toEqual([
        200,
        expect.not.stringMatching(new RegExp(`zawadi|red cap|${shopper._id}|${shopper.uid}`, 'i')),
      ]);
    }
  },
);

test("the public feed is a shopper's, but for their likes", async () => {
  const request = { params: { distance: 6000, ...FALLBACK_COORDINATES } };
  const [own] = (await shopper.call(listNearbyDeals, request)).body.deals;
  expect((await server.call(listPublicDeals, request)).body.deals).toEqual([
    { ...own, likeCount: 1, likedByMe: false, isLikeCount: [], openGroup: null },
  ]);
});

test('a visitor finds deals by a typo, and no person whom a shopper would find', async () => {
  const [other] = await addCrowd(server, 1);
  const found = async (caller, contract, keyword) =>
    (await caller.call(contract, { query: { keyword } })).body.results.map(({ _id }) => _id);
  expect(await found(server, listPublicResults, 'boat ridde')).toEqual([deal.id]);
  expect(await found(other, listExploreResults, 'zawadu')).toEqual([shopper._id]);
  expect(await found(server, listPublicResults, 'zawadu')).toEqual([]);
});

test('a visitor reads reviews, the stock, and only the groups that anyone may join', async () => {
  const { reviews } = (await server.call(listPublicReviews, { params: { id: deal.businessId } }))
    .body;
  expect(reviews).toMatchObject([{ review: 'Calm', rating: 5, username: '' }]);
  const { body } = await server.call(listPublicDealGroups, { params: { dealId: deal.id } });
  expect(body).toMatchObject({
    groups: [{ _id: group._id, seatsTaken: 1 }],
    stockLeft: expect.any(Number),
  });
});

test('every area has a slug of its own, which finds it with the nearest others that have deals', async () => {
  expect(new Set(AREAS.map(areaSlug)).size).toBe(AREAS.length);
  const { area, others } = (await server.call(getPublicArea, { params: { slug: 'muranga' } })).body;
  expect(area).toMatchObject({ name: 'Murang’a', hasDeals: false });
  expect(new Set(others.map(({ hasDeals }) => hasDeals))).toEqual(new Set([true]));
  expect((await server.call(getPublicArea, { params: { slug: 'atlantis' } })).status).toBe(404);
});
