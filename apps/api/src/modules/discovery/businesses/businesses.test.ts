import {
  businessPosition,
  getBusiness,
  getDeal,
  getReviewStats,
  listBusinessDeals,
  listReviews,
  mapsLink,
  whatsappLink,
} from '@synchronia/domain';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
let shopper;

beforeAll(async () => void (shopper = await addShopper(server)));

const answer = async (contract, id, query = {}) =>
  (await shopper.call(contract, { params: { id }, query })).body;

test('a business stores longitude first, and its links lead to the right place', async () => {
  const { id } = await addBusiness(server.db, {
    latitude: -4.04,
    longitude: 39.66,
    whatsapp: '+254700000104',
  });
  const { foundbusiness } = await answer(getBusiness, id);
  expect(foundbusiness).toMatchObject({
    City: 'Nairobi',
    Location: { coordinates: [39.66, -4.04] },
    serviceHours: [],
  });
  expect(mapsLink(businessPosition(foundbusiness))).toMatch(/query=-4\.04,39\.66$/);
  expect(whatsappLink(foundbusiness.whatsappNumber)).toBe('https://wa.me/254700000104');
});

test("a business's deals are its own, on offer, filtered, and in the order in which they show", async () => {
  const business = await addBusiness(server.db);
  const add = (headline, fields) => addDeal(server.db, business, { headline, ...fields });
  await add('cheap', { price: 100, score: 2 });
  await add('dear', { price: 9000, score: 1, category: 'Wellness' });
  await add('group', { price: 5000, participants: 4, pricePerParticipant: 800, score: 3 });
  await add('ended', { endedAt: new Date() });
  await addDeal(server.db, await addBusiness(server.db), { headline: 'elsewhere' });
  const headlines = async (query) => {
    const { body } = await shopper.call(listBusinessDeals, {
      query: { bsnId: business.id, ...query },
    });
    return body.deals.map((deal) => deal.adTitle);
  };

  expect(await headlines({ category: 'All', 'price[lte]': 0, noOfParticipants: '' })).toEqual([
    'group',
    'cheap',
    'dear',
  ]);
  expect(await headlines({ sort: 'highest' })).toEqual(['dear', 'group', 'cheap']);
  expect(await headlines({ sort: 'lowest', 'price[lte]': 800 })).toEqual(['cheap', 'group']);
  expect(await headlines({ noOfParticipants: 4 })).toEqual(['group']);
  expect(await headlines({ category: 'Wellness' })).toEqual(['dear']);

  const headers = { authorization: `Bearer ${shopper.token}` };
  for (const path of ['deals', 'deals/']) {
    expect(
      (await fetch(`${server.url}/api/v1/${path}?bsnId=${business.id}`, { headers })).status,
    ).toBe(200);
  }
});

test('with no reviews every figure is 0', async () => {
  expect(await answer(getReviewStats, (await addBusiness(server.db)).id)).toEqual({
    defaultRating: 0,
    reviewsCount: 0,
    ratingsPercentages: { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0 },
  });
});

test('reviews are counted, filtered by rating and paged, newest first', async () => {
  const { id: businessId } = await addBusiness(server.db);
  for (let n = 0; n < 25; n++) {
    const blank = { email: '', profession: '', about: '', city: '', lastActiveAt: new Date() };
    await server.db
      .insertInto('users')
      .values({ id: `u${n}`, uid: `u${n}`, username: `Writer ${n}`, ...blank })
      .execute();
    const review = {
      businessId,
      userId: `u${n}`,
      rating: n < 5 ? 2 : 5,
      text: `Visit ${n}`,
      createdAt: new Date(n * 1000),
    };
    await server.db.insertInto('reviews').values(review).execute();
  }

  expect(await answer(getReviewStats, businessId)).toEqual({
    defaultRating: 4.4,
    reviewsCount: 25,
    ratingsPercentages: { 1: 0, 2: 0.2, 3: 0, 4: 0, 5: 0.8 },
  });
  const all = await answer(listReviews, businessId, { rating: 0 });
  expect(all.totalPages).toBe(2);
  expect(all.reviews[0]).toMatchObject({
    username: 'Writer 24',
    rating: 5,
    review: 'Visit 24',
    profileImage: '',
  });
  expect((await answer(listReviews, businessId, { page: 2 })).reviews).toHaveLength(5);
  expect(
    (await answer(listReviews, businessId, { rating: 2 })).reviews.map((review) => review.rating),
  ).toEqual([2, 2, 2, 2, 2]);
});

test('what is unknown, not yet on offer, or part of a demo that is off is not found', async () => {
  const demo = await addBusiness(server.db, { isDemo: true });
  const early = await addDeal(server.db, await addBusiness(server.db), {
    startsAt: new Date('2999-01-01'),
  });
  for (const id of ['unknown', demo.id]) {
    for (const contract of [getBusiness, getReviewStats, listReviews])
      expect((await answer(contract, id)).code).toBe('not-found');
  }
  for (const id of ['unknown', early.id, (await addDeal(server.db, demo)).id])
    expect((await answer(getDeal, id)).code).toBe('not-found');
});
