import {
  deleteOwnReview,
  getOwnReview,
  getReviewStats,
  limits,
  listReviews,
  saveOwnReview,
} from '@synchronia/domain';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const save = (shopper, { id }, body) =>
  shopper.call(saveOwnReview, { params: { bsnId: id }, body });
const own = (shopper, contract, { id }) => shopper.call(contract, { params: { bsnId: id } });
const read = async (shopper, contract, { id }) =>
  (await shopper.call(contract, { params: { id } })).body;

describe('with the feature on', () => {
  const server = useTestServer();
  let writer;
  let other;
  let business;

  beforeAll(async () => {
    [writer, other] = [await addShopper(server), await addShopper(server)];
  });
  beforeEach(async () => void (business = await addBusiness(server.db)));

  test('the list and the stats follow a review as it is written, edited and deleted', async () => {
    expect((await own(writer, getOwnReview, business)).body.review).toBeNull();
    await save(other, business, { rating: 5 });
    const { review } = (await save(writer, business, { rating: 2, review: ' <b>Baridi</b> 🥶 ' }))
      .body;
    expect(review).toMatchObject({ writerId: writer._id, rating: 2, review: '<b>Baridi</b> 🥶' });
    expect((await read(other, getReviewStats, business)).defaultRating).toBe(3.5);

    server.advanceClock(60_000);
    await save(writer, business, { rating: 4, review: 'Better' });
    const edited = { ...review, rating: 4, review: 'Better' };
    expect((await read(other, listReviews, business)).reviews[0]).toEqual(edited);
    expect((await own(writer, getOwnReview, business)).body.review).toEqual(edited);
    expect((await read(other, getReviewStats, business)).defaultRating).toBe(4.5);

    await own(writer, deleteOwnReview, business);
    expect((await own(writer, deleteOwnReview, business)).status).toBe(200);
    expect((await read(other, listReviews, business)).reviews).toMatchObject([{ rating: 5 }]);
    expect((await read(other, getReviewStats, business)).reviewsCount).toBe(1);
  });

  test('saves that race leave one review', async () => {
    const saves = [1, 2, 3, 4, 5].map((rating) => save(writer, business, { rating }));
    expect((await Promise.all(saves)).map(({ status }) => status)).toEqual(Array(5).fill(200));
    expect((await read(other, getReviewStats, business)).reviewsCount).toBe(1);
  });

  test('the mark needs a voucher that its writer redeemed at that business', async () => {
    const here = await addDeal(server.db, business);
    const elsewhere = await addDeal(server.db, await addBusiness(server.db));
    const now = new Date();
    const give = (code, { _id: userId }, { id: dealId }, status) =>
      server.db
        .insertInto('vouchers')
        .values({
          ...{ code, userId, dealId, status, headline: 'Chai', price: 1 },
          ...{ endsAt: now, createdAt: now, redeemedAt: status === 'redeemed' ? now : null },
        })
        .execute();
    const isMarked = async () => (await read(other, listReviews, business)).reviews[0].hasRedeemed;

    await save(writer, business, { rating: 5 });
    await give('A', writer, here, 'active');
    await give('B', writer, elsewhere, 'redeemed');
    await give('C', other, here, 'redeemed');
    expect(await isMarked()).toBe(false);
    await give('D', writer, here, 'redeemed');
    expect(await isMarked()).toBe(true);
  });

  test('a rating or a text past its limit is refused, and so is a business that is gone', async () => {
    const longest = '🥭'.repeat(limits.reviewLength);
    for (const [field, values] of Object.entries({
      rating: [0, 6, 2.5],
      review: [`${longest}!`],
    })) {
      for (const value of values) {
        const { body } = await save(writer, business, { rating: 3, [field]: value });
        expect(Object.keys(body.fields)).toEqual([field]);
      }
    }
    expect((await save(writer, business, { rating: 3, review: longest })).status).toBe(200);
    for (const gone of [{ id: 'none' }, await addBusiness(server.db, { removedAt: new Date() })]) {
      expect((await save(writer, gone, { rating: 3 })).status).toBe(404);
    }
  });
});

describe('with the feature off', () => {
  const server = useTestServer({ FEATURES: 'groups' });

  test('reviews can be read, and not written', async () => {
    const [shopper, business] = [await addShopper(server), await addBusiness(server.db)];
    expect((await save(shopper, business, { rating: 5 })).status).toBe(404);
    expect((await own(shopper, deleteOwnReview, business)).status).toBe(404);
    expect((await read(shopper, listReviews, business)).reviews).toEqual([]);
  });
});
