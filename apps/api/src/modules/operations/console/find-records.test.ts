import {
  disableUser,
  enableUser,
  findOpsBusinesses,
  findOpsDeals,
  findOpsReviews,
  findOpsUsers,
  hideDeal,
  hideReview,
  removeOpsBusiness,
  restoreOpsBusiness,
  saveOwnReview,
  sendOwnerLink,
  unhideDeal,
  unhideReview,
} from '@synchronia/domain';
import { awaitMail } from '@synchronia/testing';
import { addShopper } from '../../../testing/shoppers';
import { signInOperator } from '../../../testing/staff';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
let operator, business;
const find = async (contract, query) => (await operator.call(contract, { query })).body;

beforeAll(async () => {
  operator = await signInOperator(server);
  business = await addBusiness(server.db, { name: 'Nyota', whatsapp: '+254712345678' });
  await addDeal(server.db, business, { headline: 'Massage 50% off', headlineKey: 'massage50%off' });
  const shopper = await addShopper(server, { username: 'Achieng', email: 'ziwa@example.com' });
  await shopper.call(saveOwnReview, {
    params: { bsnId: business.id },
    body: { rating: 2, review: 'Baridi' },
  });
});

test.each([
  ['a business by phone', findOpsBusinesses, '0712 345678', removeOpsBusiness, restoreOpsBusiness],
  ['a deal by headline', findOpsDeals, '50% OFF', hideDeal, unhideDeal],
  ['a review by its words', findOpsReviews, 'baridi', hideReview, unhideReview],
  ['a user by email', findOpsUsers, 'ZIWA@', disableUser, enableUser],
])(
  '%s is found, taken down and restored, and each step can be repeated',
  async (_, search, text, down, up) => {
    const { found } = await find(search, { text });
    expect(found).toMatchObject([{ isTakenDown: false }]);
    const id = found[0]._id;
    const twice = async (contract) => [
      (await operator.call(contract, { params: { id } })).status,
      (await operator.call(contract, { params: { id } })).status,
    ];
    expect((await find(search, { text: '_' })).found).toEqual([]);
    expect((await find(search, { takenDown: true })).found).toEqual([]);

    expect(await twice(down)).toEqual([200, 200]);
    expect((await find(search, { takenDown: true })).found).toMatchObject([
      { _id: id, isTakenDown: true },
    ]);
    expect(await twice(up)).toEqual([200, 200]);
    expect((await find(search, { text: id })).found).toEqual(found);
    expect((await operator.call(down, { params: { id: 'nothing' } })).status).toBe(404);
  },
);

test('a business is not restored on top of a namesake', async () => {
  const removed = await addBusiness(server.db, { name: 'Pacha', removedAt: new Date() });
  await addBusiness(server.db, { name: 'Pacha' });
  const { body } = await operator.call(restoreOpsBusiness, { params: { id: removed.id } });
  expect(body.code).toBe('twin-exists');
});

test("an owner's link is shown and mailed, and its business then names the owner", async () => {
  const email = 'mmiliki@example.com';
  const { body } = await operator.call(sendOwnerLink, {
    params: { id: business.id },
    body: { email },
  });
  expect((await awaitMail(server.env.DATA_DIR, email)).text).toContain(body.url);
  expect((await find(findOpsBusinesses, { text: 'nyota' })).found).toMatchObject([
    { owners: [email] },
  ]);
});

test('the exact name comes first among more matches than are shown', async () => {
  for (let number = 0; number < 21; number++)
    await addBusiness(server.db, { name: `a${number}java` });
  await addBusiness(server.db, { name: 'java' });
  const { found, hasMore } = await find(findOpsBusinesses, { text: 'Java' });
  expect([found.length, found[0].name, hasMore]).toEqual([20, 'java', true]);
});
