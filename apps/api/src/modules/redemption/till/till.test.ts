import {
  checkPartnerVoucher,
  CODE_ALPHABET,
  getPartnerToday,
  redeemVoucher,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { addCrowd } from '../../../testing/crowd';
import {
  cancel,
  claim,
  HOUR_MS,
  join,
  redeem,
  start,
  vouchersOf,
} from '../../../testing/group-steps';
import { addPartner } from '../../../testing/partners';
import { connectSocket } from '../../../testing/sockets';
import { signInStaff } from '../../../testing/staff';
import { addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { advanceTo, checkAt, redeemAt, undoAt } from '../../../testing/till-steps';
import { findByCode, MISSES_ALLOWED } from './find-by-code';

const server = useTestServer({ RATE_LIMIT: 'on' });

async function openShop(fields = {}) {
  const partner = await addPartner(server);
  const deal = await addDeal(server.db, partner, fields);
  const [shopper] = await addCrowd(server, 1);
  const { voucher } = await claim(shopper, deal);
  return { partner, deal, shopper, voucher, till: await signInStaff(server, partner.id, 'staff') };
}

test('a used voucher says when, and by which device, key or slide', async () => {
  const { partner, deal, shopper, voucher, till } = await openShop();
  const other = await signInStaff(server, partner.id, 'owner');
  const { redeemedAt, redemption } = (await redeemAt(till, voucher)).voucher;
  expect(redemption).toMatchObject({
    by: 'device',
    isThisDevice: true,
    device: expect.any(String),
  });
  expect((await checkAt(other, voucher)).voucher).toMatchObject({
    redeemedAt,
    redemption: { by: 'device', device: redemption.device, isThisDevice: false },
  });

  for (const [by, use] of [
    ['key', (next) => redeemAt(partner, next)],
    ['shopper', (next) => redeem(shopper, next)],
  ]) {
    const next = (await claim(shopper, deal)).voucher;
    await use(next);
    const answer = await checkAt(partner, next);
    expect(answer.voucher.redemption).toMatchObject({ by, device: null, isThisDevice: false });
    for (const secret of [shopper._id, shopper.email, 'Mteja'])
      expect(JSON.stringify(answer)).not.toContain(secret);
  }
});

test('a till can ask whether the call whose answer it lost went through', async () => {
  const { voucher, till } = await openShop();
  await redeemAt(till, voucher, { idempotencyKey: 'lost' });
  const isOwn = async (query) => (await checkAt(till, voucher, query)).voucher.redemption.isOwnCall;
  expect(await isOwn({ redeemKey: 'lost' })).toBe(true);
  expect([await isOwn({ redeemKey: 'other' }), await isOwn()]).toEqual([false, false]);
});

test('of many tills at once, one redeems it', async () => {
  const { voucher, till } = await openShop();
  const answers = await Promise.all(
    ['a', 'b', 'c', 'd'].map((idempotencyKey) => redeemAt(till, voucher, { idempotencyKey })),
  );
  expect(answers.map(({ code = 'ok' }) => code).sort()).toEqual([
    ...Array(3).fill('already-redeemed'),
    'ok',
  ]);
});

describe('undoing', () => {
  test("gives the voucher back, and the shopper's screen hears of both", async () => {
    const { shopper, voucher, till } = await openShop();
    const socket = await connectSocket(server.url, { auth: { token: shopper.token } });
    const seen = [];
    socket.on('vouchers:changed', async () => seen.push((await vouchersOf(shopper))[0].status));
    const redeemed = (await redeemAt(till, voucher)).voucher;
    await eventually(() => expect(seen.at(-1)).toBe('redeemed'));
    const undone = await undoAt(till, redeemed);
    expect(undone.voucher).toMatchObject({ status: 'active', redeemedAt: null, redemption: null });
    await eventually(() => expect(seen.at(-1)).toBe('active'));
    expect(await undoAt(till, redeemed)).toEqual(undone);
  });

  test('works for two minutes', async () => {
    const { voucher, till } = await openShop();
    const first = (await redeemAt(till, voucher)).voucher;
    server.advanceClock(110_000);
    expect((await undoAt(till, first)).voucher.status).toBe('active');
    const second = (await redeemAt(till, voucher)).voucher;
    server.advanceClock(120_000);
    expect(new Date(second.redemption.undoUntil) - new Date(second.redeemedAt)).toBe(120_000);
    expect((await undoAt(till, second)).code).toBe('too-late');
  });

  test('is not itself undone by a late repeat of any earlier redeem or slide', async () => {
    const { shopper, voucher, till } = await openShop();
    const slide = async () =>
      (await shopper.call(redeemVoucher, { params: { id: voucher._id }, idempotencyKey: 'a' }))
        .body;
    const tap = () => redeemAt(till, voucher, { idempotencyKey: 'a' });
    for (const use of [tap, slide]) await undoAt(till, (await use()).voucher);
    for (const use of [tap, slide]) expect((await use()).code).toBe('redemption-undone');
    expect(await vouchersOf(shopper)).toMatchObject([{ status: 'active' }]);
  });

  test('a late repeat of an undo leaves the next redemption alone', async () => {
    const { voucher, till } = await openShop();
    const first = (await redeemAt(till, voucher)).voucher;
    await undoAt(till, first);
    server.advanceClock(1000);
    await redeemAt(till, voucher);
    expect((await undoAt(till, first)).code).toBe('already-redeemed');
    expect((await checkAt(till, voucher)).voucher.status).toBe('redeemed');
  });

  test('leaves the shopper a voucher that they claimed meanwhile', async () => {
    const { deal, shopper, voucher, till } = await openShop();
    const redeemed = (await redeemAt(till, voucher)).voucher;
    await claim(shopper, deal);
    await undoAt(till, redeemed);
    expect(await vouchersOf(shopper)).toMatchObject([{ status: 'active' }, { status: 'active' }]);
  });

  test("is not for another business's till", async () => {
    const [{ voucher, till }, stranger] = [await openShop(), await openShop()];
    const redeemed = (await redeemAt(till, voucher)).voucher;
    expect((await undoAt(stranger.till, redeemed)).code).toBe('not-found');
  });
});

describe('unknown codes', () => {
  const madeUp = (n) => ({ code: `222222${CODE_ALPHABET[n % 31]}${CODE_ALPHABET[(n / 31) | 0]}` });
  async function miss(till, count) {
    const codes = [];
    for (let n = 0; n < count; n++)
      codes.push((await (n % 2 ? checkAt : redeemAt)(till, madeUp(n))).code);
    return codes;
  }

  test('stop one device for a while, for right codes too, and no other', async () => {
    const { partner, voucher, till } = await openShop();
    const codes = await miss(till, MISSES_ALLOWED.business + 10);
    expect(codes.lastIndexOf('not-found')).toBe(MISSES_ALLOWED.device - 1);
    const refused = await till.call(checkPartnerVoucher, { params: { code: voucher.code } });
    expect([refused.status, refused.body.message]).toEqual([429, expect.stringMatching(/15 min/)]);
    expect((await checkAt(partner, voucher)).voucher.status).toBe('active');
    server.advanceClock(HOUR_MS / 4);
    expect((await checkAt(till, voucher)).voucher.status).toBe('active');
  });

  test('stop the business when spread over devices, on every server, and no other business', async () => {
    const [{ partner, voucher }, neighbour] = [await openShop(), await openShop()];
    for (let devices = 0; devices < 4; devices++)
      await miss(await signInStaff(server, partner.id, 'staff'), 26);
    // With nothing of the first server but its database.
    const replica = { store: { ...server.services.store }, settings: { rateLimit: true } };
    await expect(findByCode(replica, { businessId: partner.id }, voucher.code)).rejects.toThrow(
      /Too many/,
    );
    expect((await checkAt(neighbour.till, neighbour.voucher)).voucher.status).toBe('active');
  });

  test('are all that count: used ones and slips of the finger never stop a till', async () => {
    const { voucher, till } = await openShop();
    await redeemAt(till, voucher);
    for (let scans = 0; scans <= MISSES_ALLOWED.business; scans++) {
      expect((await checkAt(till, voucher)).voucher.status).toBe('redeemed');
      expect((await checkAt(till, { code: 'ABC' })).code).toBe('not-found');
    }
  });
});

test('Today counts what a business can expect, and names no shopper and no code', async () => {
  advanceTo(server, 'Monday', '10:00');
  const { partner, deal, shopper, till } = await openShop({
    ...{ headline: 'Supper', price: 900, participants: 2, pricePerParticipant: 700 },
  });
  await openShop();
  const [first, second, third, quitter] = await addCrowd(server, 4);
  await join(second, (await start(first, deal)).group);
  await redeemAt(till, (await vouchersOf(first))[0]);
  await start(third, deal);
  await cancel(quitter, (await claim(quitter, deal)).voucher);

  const { body } = await partner.call(getPartnerToday);
  expect(body).toMatchObject({
    redeemed: { count: 1, revenue: 700 },
    outstanding: { count: 2, worth: 1600, endingToday: 0 },
    vouchers: [{ headline: 'Supper', count: 2, worth: 1600 }],
    filling: [{ headline: 'Supper', seats: 2, seatsTaken: 1, price: 700 }],
    due: [{ seats: 2, unused: 1, price: 700 }],
    totals: { vouchers: 1, filling: 1, due: 1 },
  });
  for (const holder of [shopper, first, second]) {
    const [{ _id, code, groupId }] = await vouchersOf(holder);
    for (const secret of [holder._id, _id, code, groupId ?? _id])
      expect(JSON.stringify(body)).not.toContain(secret);
  }
  expect((await till.call(getPartnerToday)).status).toBe(403);

  advanceTo(server, 'Monday', '08:00');
  expect((await partner.call(getPartnerToday)).body).toMatchObject({
    redeemed: { count: 0 },
    outstanding: { count: 2, endingToday: 2 },
    filling: [],
  });
  server.advanceClock(3 * HOUR_MS);
  expect((await partner.call(getPartnerToday)).body).toMatchObject({ vouchers: [], due: [] });
});
