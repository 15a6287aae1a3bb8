import { deleteOwnReview, getReviewStats, listReviews, saveOwnReview } from '@synchronia/domain';
import { runCommand } from '../../../testing/in-process-command';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
let business;
beforeEach(async () => void (business = await addBusiness(server.db)));

const accounts = (...emails) => Promise.all(emails.map((email) => addShopper(server, { email })));
const save = (shopper, rating, { id } = business) =>
  shopper.call(saveOwnReview, { params: { bsnId: id }, body: { rating } });
const remove = (shopper) => shopper.call(deleteOwnReview, { params: { bsnId: business.id } });
const read = async (shopper, contract) =>
  (await shopper.call(contract, { params: { id: business.id } })).body;
const storeOld = ({ _id }, rating, isRepeat = false) =>
  server.db
    .insertInto('reviews')
    .values({ businessId: business.id, userId: _id, rating, text: '', isRepeat })
    .execute();

test('an unconfirmed account writes no review, and can still delete an old one', async () => {
  const shopper = await addShopper(server, { isConfirmed: false });
  await storeOld(shopper, 2);
  const { status, body } = await save(shopper, 5);
  expect([status, body.code]).toEqual([403, 'confirm-email']);
  expect((await read(shopper, getReviewStats)).defaultRating).toBe(2);
  await remove(shopper);
  expect((await read(shopper, getReviewStats)).reviewsCount).toBe(0);
});

test('the accounts of one mailbox get one review of a business, even all at once', async () => {
  const twins = await accounts('a.b@gmail.com', 'ab+1@gmail.com', 'a.b+2@googlemail.com');
  const answers = await Promise.all(twins.map((twin) => save(twin, 5)));
  const codes = answers.map(({ body }) => body.code);
  expect(codes.toSorted()).toEqual(['already-reviewed', 'already-reviewed', undefined]);

  const refused = twins[codes.indexOf('already-reviewed')];
  expect((await save(refused, 5, await addBusiness(server.db))).status).toBe(200);
  await remove(twins[codes.indexOf(undefined)]);
  expect((await save(refused, 5)).status).toBe(200);
});

test('a hidden review cannot be written anew from another account of the mailbox', async () => {
  const [first, second] = await accounts('c@example.com', 'c+2@example.com');
  await runCommand(server, '.', 'hide', 'review', (await save(first, 1)).body.review._id);
  await remove(first);
  expect((await save(second, 1)).status).toBe(409);
});

test("a mailbox's older repeats stay listed and editable, and one counts", async () => {
  const [first, second] = await accounts('d@example.com', 'd+2@example.com');
  await storeOld(first, 2);
  await storeOld(second, 5, true);
  expect((await save(second, 4)).status).toBe(200);
  expect((await read(first, listReviews)).reviews).toHaveLength(2);
  expect(await read(first, getReviewStats)).toMatchObject({ reviewsCount: 1, defaultRating: 2 });
});

test("an unconfirmed account's old review does not take the voice of the mailbox's owner", async () => {
  await storeOld(await addShopper(server, { email: 'e+x@example.com', isConfirmed: false }), 1);
  const [owner] = await accounts('e@example.com');
  await save(owner, 5);
  expect(await read(owner, getReviewStats)).toMatchObject({ reviewsCount: 1, defaultRating: 5 });
});
