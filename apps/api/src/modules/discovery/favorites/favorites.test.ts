import { getDeal, listFavorites, setDealLiked } from '@synchronia/domain';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const HOUR_MS = 3_600_000;

async function likeNewDeal(shopper, fields = {}) {
  const deal = await addDeal(server.db, await addBusiness(server.db), fields);
  server.advanceClock(10);
  await shopper.call(setDealLiked, {
    body: { dealId: deal.id, userId: shopper._id, isLike: true },
  });
  return deal;
}
const favorites = async (shopper, page = 1) =>
  (await shopper.call(listFavorites, { params: { userId: shopper._id }, query: { page } })).body;

test('favourites come newest like first, with a total over all pages', async () => {
  const shopper = await addShopper(server);
  const ids = [];
  for (let n = 0; n < 23; n++) ids.unshift((await likeNewDeal(shopper)).id);
  const [first, second] = [await favorites(shopper), await favorites(shopper, 2)];
  expect(first).toMatchObject({ total: 23, currentPage: 1, totalPages: 2 });
  expect([...first.results, ...second.results].map((deal) => deal._id)).toEqual(ids);
});

test('an ended deal stays a favourite and can be opened, marked as ended', async () => {
  const shopper = await addShopper(server);
  const { id } = await likeNewDeal(shopper, { endsAt: new Date(Date.now() + HOUR_MS) });
  expect((await favorites(shopper)).results).toMatchObject([{ _id: id, hasEnded: false }]);
  server.advanceClock(2 * HOUR_MS);
  expect((await favorites(shopper)).results).toMatchObject([{ _id: id, hasEnded: true }]);
  const { body } = await shopper.call(getDeal, { params: { id } });
  expect(body.deal).toMatchObject({ hasEnded: true, likedByMe: true });
});

test("nobody reads another user's favourites", async () => {
  const [owner, other] = [await addShopper(server), await addShopper(server)];
  await likeNewDeal(owner);
  expect((await other.call(listFavorites, { params: { userId: owner._id } })).status).toBe(403);
  expect(await favorites(other)).toMatchObject({ total: 0, results: [] });
});
