import {
  endOfNairobiDay,
  getDeal,
  getInvitation,
  isOpenAt,
  nairobiDay,
  nextValidAt,
  redeemVoucher,
  WEEKDAYS,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import fc from 'fast-check';
import { addCrowd } from '../../../testing/crowd';
import {
  claim,
  HOUR_MS,
  join,
  offerOf,
  redeem,
  start,
  vouchersOf,
} from '../../../testing/group-steps';
import { addPartner } from '../../../testing/partners';
import { connectSocket } from '../../../testing/sockets';
import { addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { advanceTo, checkAt, redeemAt, span } from '../../../testing/till-steps';

const server = useTestServer();
const now = () => server.services.store.clock();
const SATURDAYS = [span('Saturday', '09:00', '17:00')];
const change = ({ id }, values) =>
  server.db.updateTable('deals').set(values).where('id', '=', id).execute();

async function openShop({ valid = SATURDAYS, ...fields } = {}) {
  const partner = await addPartner(server);
  const deal = await addDeal(server.db, partner, {
    ...{ participants: 2, pricePerParticipant: 400, conditions: 'Eat in only' },
    ...{ valid: JSON.stringify(valid), ...fields },
  });
  return { partner, deal, shoppers: await addCrowd(server, 3) };
}

test('a Saturday voucher is refused on a Tuesday, to both sides, and works on Saturday', async () => {
  advanceTo(server, 'Tuesday', '12:00');
  const { partner, deal, shoppers } = await openShop();
  const { voucher } = await claim(shoppers[0], deal);
  expect(await shoppers[0].call(redeemVoucher, { params: { id: voucher._id } })).toMatchObject({
    status: 409,
    body: { code: 'outside-hours', message: expect.stringContaining('Sat 9:00–17:00') },
  });
  expect((await redeemAt(partner, voucher)).code).toBe('outside-hours');
  expect((await checkAt(partner, voucher)).voucher).toMatchObject({
    status: 'active',
    isWithinHours: false,
  });

  advanceTo(server, 'Saturday', '09:00');
  expect((await redeem(shoppers[0], voucher)).voucher.status).toBe('redeemed');
});

test('only the business can accept it anyway', async () => {
  advanceTo(server, 'Tuesday', '12:00');
  const { partner, deal, shoppers } = await openShop();
  const { voucher } = await claim(shoppers[0], deal);
  const body = { anyway: true };
  const own = await shoppers[0].call(redeemVoucher, { params: { id: voucher._id }, body });
  expect(own.body.code).toBe('outside-hours');
  expect((await redeemAt(partner, voucher, { body })).voucher.status).toBe('redeemed');
  expect((await redeemAt(partner, voucher, { body })).code).toBe('already-redeemed');
});

test('a repeat after closing time gets the first answer, not a refusal', async () => {
  advanceTo(server, 'Saturday', '16:30');
  const { partner, deal, shoppers } = await openShop();
  const { voucher } = await claim(shoppers[0], deal);
  const first = await redeemAt(partner, voucher, { idempotencyKey: 'a' });
  server.advanceClock(HOUR_MS);
  const again = await redeemAt(partner, voucher, { idempotencyKey: 'a' });
  expect(again.voucher).toMatchObject({ status: 'redeemed', redeemedAt: first.voucher.redeemedAt });
});

test('a voucher and an open group keep the terms that they began with', async () => {
  advanceTo(server, 'Saturday', '10:00');
  const { deal, shoppers } = await openShop();
  const [holder, starter, friend] = shoppers;
  const { voucher } = await claim(holder, deal);
  const { group } = await start(starter, deal);
  const mondays = [span('Monday', '09:00', '10:00')];
  await change(deal, { conditions: 'Members only', valid: JSON.stringify(mondays) });

  const promised = { conditions: 'Eat in only', valid: SATURDAYS };
  const invitation = await server.call(getInvitation, { params: { id: group._id } });
  expect(invitation.body.group).toMatchObject(promised);
  await join(friend, group);
  for (const shopper of shoppers) expect(await vouchersOf(shopper)).toMatchObject([promised]);
  expect((await redeem(holder, voucher)).voucher.status).toBe('redeemed');
  const { body } = await holder.call(getDeal, { params: { id: deal.id } });
  expect(body.deal).toMatchObject({ conditions: 'Members only', valid: mondays });
});

test("a voucher shows the business's M-Pesa details as they are now", async () => {
  const { partner, deal, shoppers } = await openShop();
  expect((await claim(shoppers[0], deal)).voucher.business.mpesa).toBeNull();
  const mpesa = { kind: 'paybill', number: '400200', account: 'DUKA' };
  const business = server.db.updateTable('businesses').where('id', '=', partner.id);
  await business.set({ mpesa: JSON.stringify(mpesa) }).execute();
  expect(await vouchersOf(shoppers[0])).toMatchObject([{ business: { mpesa } }]);
});

test('a pause stops new vouchers and groups, and takes nothing from a holder', async () => {
  const { deal, shoppers } = await openShop({ valid: [] });
  const [holder, starter, other] = shoppers;
  const { voucher } = await claim(holder, deal);
  const { group } = await start(starter, deal);
  await change(deal, { pausedAt: now() });

  expect((await other.call(getDeal, { params: { id: deal.id } })).body.deal.soldOut).toBe(true);
  expect(await offerOf(other, deal)).toMatchObject({
    stockLeft: 0,
    claimRefusal: { code: 'sold-out' },
  });
  for (const take of [claim, start]) expect((await take(other, deal)).code).toBe('sold-out');
  expect((await claim(holder, deal)).voucher._id).toBe(voucher._id);
  expect((await join(other, group)).group.status).toBe('complete');
  expect((await redeem(holder, voucher)).voucher.status).toBe('redeemed');

  await change(deal, { pausedAt: null });
  expect((await claim(holder, deal)).voucher.status).toBe('active');
});

test('a shopper who looks at a deal sees its conditions change', async () => {
  const { deal, shoppers } = await openShop();
  const socket = await connectSocket(server.url, { auth: { token: shoppers[0].token } });
  const seen = [];
  socket.on('deal:changed', (event) => seen.push(event.deal.conditions));
  socket.emit('deals:watch', { [deal.id]: '' });
  await eventually(() => expect(seen).toEqual(['Eat in only']));
  await change(deal, { conditions: 'Take away too' });
  await eventually(() => expect(seen).toEqual(['Eat in only', 'Take away too']));
});

test('every voucher, claimed or from a group, can be redeemed at some time in its life', async () => {
  const time = fc.nat(47).map((half) => new Date(half * 1_800_000).toJSON().slice(11, 16));
  const hours = fc.array(
    fc.tuple(fc.constantFrom(...WEEKDAYS), time, time).map((parts) => span(...parts)),
    { minLength: 1, maxLength: 2 },
  );
  const shares = fc.double({ min: 0, max: 0.9, noNaN: true });

  const property = fc.asyncProperty(hours, fc.nat(8), shares, async (valid, daysLeft, share) => {
    advanceTo(server, WEEKDAYS[daysLeft % 7], '13:10');
    const endsAt = endOfNairobiDay(nairobiDay(new Date(+now() + daysLeft * 24 * HOUR_MS)));
    const { deal, shoppers } = await openShop({ valid, endsAt });
    const [holder, starter, friend] = shoppers;

    const { group } = await start(starter, deal);
    server.advanceClock(Math.floor(share * (new Date(group.endsAt) - now())));
    await join(friend, group);
    await claim(holder, deal);

    // Clear of the edge, since the server's clock runs on.
    let chance = nextValidAt(valid, now());
    if (!isOpenAt(valid, new Date(+chance + 60_000)))
      chance = nextValidAt(valid, new Date(+chance + 60_000));
    server.advanceClock(Math.max(0, chance - now()));
    for (const shopper of shoppers) {
      const [voucher] = await vouchersOf(shopper);
      expect(await redeem(shopper, voucher)).toMatchObject({ voucher: { status: 'redeemed' } });
    }
  });
  await fc.assert(property, { seed: 14, numRuns: 25 });
});
