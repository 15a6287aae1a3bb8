import {
  checkPartnerVoucher,
  formatCode,
  getPartnerDeal,
  redeemPartnerVoucher,
  redeemVoucher,
} from '@synchronia/domain';
import { addCrowd } from '../../../testing/crowd';
import {
  addGroupDeal,
  cancel,
  claim,
  HOUR_MS,
  redeem,
  vouchersOf,
} from '../../../testing/group-steps';
import { addPartner } from '../../../testing/partners';
import { addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const changeDeal = ({ id }, changes) =>
  server.db.updateTable('deals').set(changes).where('id', '=', id).execute();

test('a voucher has a code with no look-alike characters, and keeps its price and headline', async () => {
  const [deal, [shopper]] = [await addGroupDeal(server.db), await addCrowd(server, 1)];
  const { voucher } = await claim(shopper, deal);
  expect(voucher).toMatchObject({ dealId: deal.id, groupId: null, price: 1000, status: 'active' });
  expect(voucher.code).toMatch(/^[2-9A-HJKMNP-Z]{8}$/);
  await changeDeal(deal, { price: 5000, headline: 'Something else' });
  expect((await claim(shopper, deal)).voucher).toEqual(voucher);
  expect((await redeem(shopper, voucher)).voucher).toMatchObject({
    status: 'redeemed',
    price: 1000,
  });
  expect((await claim(shopper, deal)).voucher).toMatchObject({ status: 'active', price: 5000 });
});

test('it lasts 7 days, or to the last day that its deal had when it was given', async () => {
  const [shopper] = await addCrowd(server, 1);
  const endsAt = new Date(+server.services.store.clock() + 48 * HOUR_MS);
  const [lasting, ending] = [
    await addGroupDeal(server.db),
    await addGroupDeal(server.db, { endsAt }),
  ];
  const { voucher } = await claim(shopper, lasting);
  expect((await claim(shopper, ending)).voucher.endsAt).toBe(endsAt.toISOString());
  const statuses = async () => (await vouchersOf(shopper)).map(({ status }) => status);

  await changeDeal(ending, { endsAt: null });
  server.advanceClock(7 * 24 * HOUR_MS - 60_000);
  expect(await statuses()).toEqual(['active', 'expired']);
  server.advanceClock(60_000);
  expect(await statuses()).toEqual(['expired', 'expired']);
  expect((await redeem(shopper, voucher)).code).toBe('voucher-closed');
});

test('limited stock gives each shopper one, and takes back one that is cancelled', async () => {
  const [deal, [a, b]] = [await addGroupDeal(server.db, { stock: 1 }), await addCrowd(server, 2)];
  const { voucher } = await claim(a, deal);
  expect((await claim(b, deal)).code).toBe('sold-out');
  for (const step of [cancel, cancel])
    expect((await step(a, voucher)).voucher.status).toBe('cancelled');
  await redeem(b, (await claim(b, deal)).voucher);
  await changeDeal(deal, { stock: 5 });
  expect((await claim(b, deal)).code).toBe('already-claimed');
});

test("a business checks and redeems its own codes, and not another's", async () => {
  const [own, other] = [
    await addPartner(server, { name: 'Own' }),
    await addPartner(server, { name: 'Other' }),
  ];
  const [deal, [a, b]] = [await addDeal(server.db, own, { ref: 'R1' }), await addCrowd(server, 2)];
  const { voucher } = await claim(a, deal);
  await claim(b, deal);
  const request = { params: { code: formatCode(voucher.code).toLowerCase() } };

  for (const contract of [checkPartnerVoucher, redeemPartnerVoucher])
    expect((await other.call(contract, request)).status).toBe(404);
  const checked = (await own.call(checkPartnerVoucher, request)).body;
  expect(checked.voucher).toMatchObject({
    code: voucher.code,
    status: 'active',
    price: 500,
    ref: 'R1',
  });
  expect(JSON.stringify(checked)).not.toContain(a._id);
  expect((await own.call(redeemPartnerVoucher, request)).body.voucher.status).toBe('redeemed');
  expect((await own.call(redeemPartnerVoucher, request)).body.code).toBe('already-redeemed');
  expect((await redeem(a, voucher)).code).toBe('already-redeemed');
  expect((await own.call(getPartnerDeal, { params: { id: deal.id } })).body.deal).toMatchObject({
    claimed: 2,
    redeemed: 1,
  });
});

test('a redeem that is repeated with its key gets the first answer again, and no other does', async () => {
  const partner = await addPartner(server);
  const [deal, [a, b]] = [await addDeal(server.db, partner), await addCrowd(server, 2)];
  const [ofA, ofB] = [(await claim(a, deal)).voucher, (await claim(b, deal)).voucher];
  const byHolder = (holder, { _id }, idempotencyKey) =>
    holder.call(redeemVoucher, { params: { id: _id }, idempotencyKey });
  const byTill = ({ code }, idempotencyKey) =>
    partner.call(redeemPartnerVoucher, { params: { code }, idempotencyKey });

  for (const send of [(key) => byHolder(a, ofA, key), (key) => byTill(ofB, key)]) {
    expect((await send('x'.repeat(256))).body.fields).toHaveProperty('Idempotency-Key');
    const answers = await Promise.all([send('first'), send('first'), send('first')]);
    expect(answers[0].body.voucher.status).toBe('redeemed');
    for (const { body } of answers) expect(body).toEqual(answers[0].body);
    for (const key of ['second', undefined])
      expect((await send(key)).body.code).toBe('already-redeemed');
  }
  for (const otherSide of [byTill(ofA, 'first'), byHolder(b, ofB, 'first')])
    expect((await otherSide).body.code).toBe('already-redeemed');
});
