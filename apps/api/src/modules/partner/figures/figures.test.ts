import {
  addDays,
  editOwnStaff,
  getPartnerStats,
  listPartnerRedemptions,
  mergeTwin,
  recordDealView,
  setDealLiked,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { sendQueuedMail } from '../../../platform/mail/mail-queue';
import { addCrowd } from '../../../testing/crowd';
import { claim, HOUR_MS, redeem } from '../../../testing/group-steps';
import { mailTo } from '../../../testing/outbox';
import { addPartner } from '../../../testing/partners';
import { signInOperator, signInStaff } from '../../../testing/staff';
import { addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { advanceTo, redeemAt, undoAt } from '../../../testing/till-steps';
import { mailWeeklyFigures } from './weekly-mail';

const server = useTestServer();
const NOTHING = { views: 0, likes: 0, claimed: 0, redeemed: 0, revenue: 0 };

const statsOf = async (partner, query) => (await partner.call(getPartnerStats, { query })).body;
const view = (shopper, { id }) =>
  shopper.call(recordDealView, { body: { dealId: id, userId: shopper._id } });
const like = (shopper, { id }, isLike = true) =>
  shopper.call(setDealLiked, { body: { dealId: id, userId: shopper._id, isLike } });
const buy = async (till, shopper, deal) =>
  (await redeemAt(till, (await claim(shopper, deal)).voucher)).voucher;

async function merge({ id }, { id: intoId }) {
  const operator = await signInOperator(server);
  expect((await operator.call(mergeTwin, { params: { id }, body: { intoId } })).status).toBe(200);
}

async function openShop(fields) {
  const partner = await addPartner(server, fields);
  const chai = await addDeal(server.db, partner, { headline: 'Chai', price: 100.1 });
  const pilau = await addDeal(server.db, partner, { headline: 'Pilau', price: 450.2, ref: 'P-1' });
  return { partner, chai, pilau, shoppers: await addCrowd(server, 2) };
}

test("figures fall on Nairobi's days and on their deals, against the week before", async () => {
  const [{ partner, chai, pilau, shoppers }, neighbour] = [await openShop(), await openShop()];
  const [amina, baraka] = shoppers;
  advanceTo(server, 'Monday', '12:00');
  await buy(partner, amina, chai);

  const monday = advanceTo(server, 'Monday', '23:50');
  for (const shopper of [amina, amina, baraka]) await view(shopper, chai);
  await like(amina, chai);
  const { voucher } = await claim(amina, pilau);
  await view(amina, neighbour.chai);
  // Still Monday in UTC.
  server.advanceClock(HOUR_MS / 2);
  await redeem(amina, voucher);
  await buy(partner, baraka, chai);

  const stats = await statsOf(partner);
  expect(stats).toMatchObject({
    from: addDays(monday, -5),
    to: addDays(monday, 1),
    totals: { views: 2, likes: 1, claimed: 2, redeemed: 2, revenue: 550.3 },
    deals: [
      { dealId: pilau.id, headline: 'Pilau', claimed: 1, revenue: 450.2, before: NOTHING },
      { headline: 'Chai', views: 2, likes: 1, redeemed: 1, before: { revenue: 100.1 } },
    ],
    before: { to: addDays(monday, -6), totals: { views: 0, redeemed: 1, revenue: 100.1 } },
  });
  expect(stats.days.slice(-3)).toEqual([
    { ...NOTHING, day: addDays(monday, -1) },
    { ...NOTHING, day: monday, views: 2, likes: 1, claimed: 1 },
    { ...NOTHING, day: addDays(monday, 1), claimed: 1, redeemed: 2, revenue: 550.3 },
  ]);
  expect([stats.days.length, stats.before.days.length]).toEqual([7, 7]);
  expect(await statsOf(partner, { from: monday, to: monday })).toMatchObject({
    totals: { views: 2, redeemed: 0 },
    days: [{ day: monday }],
  });
});

test('what is undone, or unliked on its day, does not count', async () => {
  const { partner, chai, shoppers } = await openShop();
  await undoAt(partner, await buy(partner, shoppers[0], chai));
  for (const isLike of [true, false, true, false]) await like(shoppers[0], chai, isLike);
  expect((await statsOf(partner)).totals).toEqual({ ...NOTHING, claimed: 1 });
});

test('they outlive the shopper and the rows that they count, and follow a merge', async () => {
  const [{ partner, chai, shoppers }, kept] = [await openShop(), await openShop()];
  for (const shopper of shoppers) {
    await view(shopper, chai);
    await like(shopper, chai);
    await buy(partner, shopper, chai);
  }
  const stats = await statsOf(partner);
  expect(stats.totals).toEqual({ views: 2, likes: 2, claimed: 2, redeemed: 2, revenue: 200.2 });

  const { db } = server;
  await db.deleteFrom('users').where('id', '=', shoppers[0]._id).execute();
  for (const table of ['dealViews', 'vouchers'])
    await db.deleteFrom(table).where('dealId', '=', chai.id).execute();
  expect(await statsOf(partner)).toEqual(stats);

  await merge(partner, kept.partner);
  expect(await statsOf(kept.partner)).toEqual(stats);
});

test.each([
  [{ from: '2031-02-30' }, 'from', /must be a day/],
  [{ to: 'yesterday' }, 'to', /must be a day/],
  [{ from: '2031-02-02', to: '2031-02-01' }, 'from', /after the last/],
  [{ from: '2030-01-01', to: '2031-01-02' }, 'from', /at most 366/],
])('%j is refused by name', async (query, field, cause) => {
  const partner = await addPartner(server);
  for (const contract of [getPartnerStats, listPartnerRedemptions]) {
    expect(await partner.call(contract, { query })).toMatchObject({
      status: 400,
      body: { fields: { [field]: expect.stringMatching(cause) } },
    });
  }
});

test('redemptions name the cashier, never the shopper, and no code that only a shopper saw', async () => {
  const [{ partner, chai, pilau, shoppers }, neighbour] = [await openShop(), await openShop()];
  const [amina] = shoppers;
  const till = await signInStaff(server, partner.id, 'staff', { name: 'Otieno' });
  await buy(till, amina, chai);
  const day = advanceTo(server, 'Friday', '00:10');
  const scanned = await buy(till, amina, pilau);
  await redeem(amina, (await claim(amina, chai)).voucher);
  await buy(neighbour.partner, amina, neighbour.chai);

  const { body } = await partner.call(listPartnerRedemptions, { query: { from: day, to: day } });
  expect(body.redemptions).toMatchObject([
    { headline: 'Pilau', ref: 'P-1', price: 450.2, code: scanned.code, staff: 'Otieno' },
    { headline: 'Chai', by: 'shopper', code: null, staff: null },
  ]);
  expect(JSON.stringify(body)).not.toMatch(new RegExp(`${amina._id}|Mteja`));
});

describe('the weekly mail', () => {
  async function weeklyMailsTo(address) {
    await Promise.all([1, 2].map(() => mailWeeklyFigures(server.services.store)));
    await sendQueuedMail(server.services);
    // The server's own sender may have claimed one first.
    await eventually(async () =>
      expect(await server.db.selectFrom('queuedMails').select('id').execute()).toEqual([]),
    );
    return (await mailTo(server, address)).filter(({ subject }) => /^Your week/.test(subject));
  }

  test('comes once on Monday morning, however many servers try, until it is switched off', async () => {
    advanceTo(server, 'Wednesday', '12:00');
    const { partner, pilau, shoppers } = await openShop({ name: 'Mama Njeri' });
    const email = 'njeri@example.com';
    const owner = await signInStaff(server, partner.id, 'owner', { email });
    await signInStaff(server, partner.id, 'staff', { email: 'cashier@example.com' });
    await buy(partner, shoppers[0], pilau);

    advanceTo(server, 'Monday', '06:30');
    expect(await weeklyMailsTo(email)).toEqual([]);
    server.advanceClock(HOUR_MS);
    const [{ subject, text }] = await weeklyMailsTo(email);
    expect(subject).toBe('Your week at Mama Njeri');
    expect(text).toContain('Shillings: KSH 450.20 (the week before: KSH 0)');
    expect(text).toMatch(/best deal: Pilau[^]+To stop this mail.+\/biz\/team/);
    expect(await weeklyMailsTo('cashier@example.com')).toEqual([]);

    advanceTo(server, 'Sunday', '23:00');
    expect(await weeklyMailsTo(email)).toHaveLength(1);
    await buy(partner, shoppers[0], pilau);
    advanceTo(server, 'Tuesday', '12:00');
    expect(await weeklyMailsTo(email)).toHaveLength(2);

    await merge(partner, await addPartner(server));
    expect(await weeklyMailsTo(email)).toHaveLength(2);

    expect((await owner.call(editOwnStaff, { body: { wantsWeeklyMail: false } })).status).toBe(200);
    advanceTo(server, 'Monday', '12:00');
    expect(await weeklyMailsTo(email)).toHaveLength(2);
  });

  test('is a job, and spares a business to which nothing happened', async () => {
    const [busy, idle] = [await openShop(), await openShop()];
    await signInStaff(server, busy.partner.id, 'owner', { email: 'busy@example.com' });
    await signInStaff(server, idle.partner.id, 'owner', { email: 'idle@example.com' });
    await view(busy.shoppers[0], busy.chai);
    advanceTo(server, 'Monday', '08:00');
    await server.runDueJobs();
    await eventually(async () =>
      expect(JSON.stringify(await mailTo(server, 'busy@example.com'))).toContain('Views: 1'),
    );
    expect(await weeklyMailsTo('idle@example.com')).toEqual([]);
  });
});
