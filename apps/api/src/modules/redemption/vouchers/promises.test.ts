import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import {
  checkPartnerVoucher,
  editPartnerDeal,
  endPartnerDeal,
  followBusiness,
  getBusiness,
  getDeal,
  getInvitation,
  getPartnerBusiness,
  listMyGroups,
  nairobiDay,
  redeemPartnerVoucher,
  withdrawPartnerDeal,
} from '@synchronia/domain';
import { eventually, scratchFolder } from '@synchronia/testing';
import { addCrowd } from '../../../testing/crowd';
import {
  claim,
  HOUR_MS,
  join,
  look,
  notificationsOf,
  redeem,
  start,
  vouchersOf,
} from '../../../testing/group-steps';
import { runCommand } from '../../../testing/in-process-command';
import { mailTo } from '../../../testing/outbox';
import { addPartner } from '../../../testing/partners';
import { connectSocket } from '../../../testing/sockets';
import { addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const folder = scratchFolder();
const dayFromNow = (days) =>
  nairobiDay(new Date(+server.services.store.clock() + days * 24 * HOUR_MS));
const edit = ({ partner, deal }, body) =>
  partner.call(editPartnerDeal, { params: { id: deal.id }, body });
let shopCount = 0;

async function run(...args) {
  const result = await runCommand(server, folder, ...args);
  expect(result.exitCode && result.stderr).toBe(0);
  return result;
}

function importRow({ partner }, row, ...flags) {
  const header = 'business,deal,category,price,participants,price_per_participant,ends';
  writeFileSync(joinPath(folder, 'deals.csv'), `${header}\n${partner.name},${row}`);
  return run('import', 'deals.csv', ...flags);
}

/** A deal for three, with one voucher given and one group open. */
async function openShop() {
  const partner = await addPartner(server, { name: `Duka${++shopCount}` });
  const terms = { headline: 'Supper', price: 900, participants: 3, pricePerParticipant: 700 };
  const deal = await addDeal(server.db, partner, terms);
  const [holder, member, ...others] = await addCrowd(server, 4);
  const { voucher } = await claim(holder, deal);
  const { group } = await start(member, deal);
  return { partner, deal, holder, member, others, voucher, group };
}

describe.each([
  ['deals end', ({ deal }) => run('deals', 'end', deal.id), 'ended'],
  [
    'the partner API',
    ({ partner, deal }) => partner.call(endPartnerDeal, { params: { id: deal.id } }),
    'ended',
  ],
  [
    'an earlier last day',
    (shop) => importRow(shop, `Supper,Treats,900,3,700,${dayFromNow(-1)}`),
    'ended',
  ],
  ['a sync', (shop) => importRow(shop, 'Other,Treats,5,,,', '--sync'), 'ended'],
  ['businesses remove', ({ partner }) => run('businesses', 'remove', partner.id), 'ended'],
  ['hide', ({ deal }) => run('hide', 'deal', deal.id), 'hidden'],
  ['a later first day', (shop) => edit(shop, { starts: dayFromNow(20) }), 'hidden'],
])('a deal that is taken off offer by %s', (_, takeOff, dealStatus) => {
  let shop;
  beforeAll(async () => {
    shop = await openShop();
    await takeOff(shop);
  });

  test('tells its open group the true cause at once, and takes nobody new', async () => {
    const { member, group, others, deal } = shop;
    const closed = { _id: group._id, status: 'expired', cause: `deal-${dealStatus}`, dealStatus };
    expect((await look(member, group)).group).toMatchObject(closed);
    expect((await member.call(listMyGroups)).body.groups).toMatchObject([closed]);
    const happened = dealStatus === 'ended' ? 'ended' : 'was taken down';
    expect(await notificationsOf(member)).toMatchObject([
      {
        notificationContent: `Supper ${happened} before your group filled. You owe nothing.`,
        link: `/groups/${group._id}`,
      },
    ]);
    const invitation = await server.call(getInvitation, { params: { id: group._id } });
    expect(invitation.status).toBe(dealStatus === 'ended' ? 200 : 404);
    expect((await join(others[0], group)).code).toBe('group-closed');
    expect((await claim(others[0], deal)).code).toBe(
      dealStatus === 'ended' ? 'deal-ended' : 'not-found',
    );
  });

  test('leaves its voucher good at the till until its printed day', async () => {
    const { holder, voucher, partner } = shop;
    server.advanceClock(6 * 24 * HOUR_MS);
    await server.runDueJobs();
    expect(await vouchersOf(holder)).toEqual([voucher]);
    const { body } = await partner.call(redeemPartnerVoucher, { params: { code: voucher.code } });
    expect(body.voucher).toMatchObject({ status: 'redeemed', price: 900 });
  });
});

test.each([
  ['the command', ({ deal }, reason) => run('deals', 'withdraw', deal.id, '--reason', reason)],
  [
    'the partner API',
    ({ partner, deal }, reason) =>
      partner.call(withdrawPartnerDeal, { params: { id: deal.id }, body: { reason } }),
  ],
])(
  'withdrawing by %s cancels what is unused, and tells each holder why, once',
  async (_, withdraw) => {
    const shop = await openShop();
    const {
      partner,
      deal,
      holder,
      member,
      voucher,
      group,
      others: [early, late],
    } = shop;
    const withdrawalReason = 'The kitchen <b>flooded</b> & is shut';
    await redeem(early, (await claim(early, deal)).voucher);
    const socket = await connectSocket(server.url, { auth: { token: holder.token } });
    await withdraw(shop, withdrawalReason);
    await withdraw(shop, 'Again');

    expect(await vouchersOf(holder)).toMatchObject([{ status: 'cancelled', withdrawalReason }]);
    expect((await look(member, group)).group).toMatchObject({
      status: 'cancelled',
      cause: 'withdrawn',
      withdrawalReason,
    });
    const params = { code: voucher.code };
    expect((await partner.call(checkPartnerVoucher, { params })).body.voucher).toMatchObject({
      withdrawalReason,
    });
    expect((await partner.call(redeemPartnerVoucher, { params })).body.code).toBe('voucher-closed');
    expect((await claim(late, deal)).code).toBe('deal-ended');
    expect([await vouchersOf(early), await notificationsOf(early)]).toMatchObject([
      [{ status: 'redeemed' }],
      [],
    ]);
    await eventually(() => expect(socket.heard('vouchers:changed')).toHaveLength(1));

    server.advanceClock(HOUR_MS);
    await server.runDueJobs();
    for (const [shopper, lost, id] of [
      [holder, 'voucher', voucher._id],
      [member, 'group', group._id],
    ]) {
      const words = `Your ${lost} for Supper is cancelled. The reason: ${withdrawalReason}`;
      expect(await notificationsOf(shopper)).toMatchObject([
        { notificationContent: words, link: `/${lost}s/${id}` },
      ]);
      expect(await mailTo(server, shopper.email)).toMatchObject([
        { text: expect.stringContaining(words) },
      ]);
    }
  },
);

test("a withdrawal needs a reason and the deal's own business, and reaches a deal that is hidden and ended", async () => {
  const [{ partner, deal, holder }, stranger] = [await openShop(), await addPartner(server)];
  const params = { id: deal.id };
  for (const reason of [' ', 'x'.repeat(501)]) {
    expect(
      (await partner.call(withdrawPartnerDeal, { params, body: { reason } })).body.fields,
    ).toHaveProperty('reason');
    expect(
      (await runCommand(server, folder, 'deals', 'withdraw', deal.id, '--reason', reason)).stderr,
    ).toContain('--reason must have 1 to 500 characters');
  }
  expect(
    (await stranger.call(withdrawPartnerDeal, { params, body: { reason: 'Mine' } })).status,
  ).toBe(404);
  await run('deals', 'end', deal.id);
  await run('hide', 'deal', deal.id);
  expect((await run('deals', 'withdraw', deal.id, '--reason', 'A scam')).stdout).toContain(
    'cancelled 1 voucher and 0 open groups',
  );
  expect(await notificationsOf(holder)).toMatchObject([{ notificationType: 'deal-withdrawn' }]);
});

test('a withdrawn deal stays off offer when a sheet lists it, even if a sync had ended it first', async () => {
  const shop = await openShop();
  await importRow(shop, 'Other,Treats,5,,,', '--sync');
  await run('deals', 'withdraw', shop.deal.id, '--reason', 'A scam');
  await importRow(shop, 'Supper,Treats,900,3,700,');
  expect((await claim(shop.holder, shop.deal)).code).toBe('deal-ended');
});

test('a price above the one that the shopper saw takes nothing, and a lower one is given', async () => {
  const shop = await openShop();
  const {
    deal,
    holder,
    voucher,
    others: [shopper],
  } = shop;
  await edit(shop, { price: 1700, price_per_participant: 1200 });

  expect(await claim(shopper, deal, { expectedPrice: 900 })).toEqual({
    code: 'price-changed',
    message: 'The price has gone up to KSH 1,700, so nothing was taken.',
  });
  expect((await start(shopper, deal, { expectedPrice: 1199.99 })).code).toBe('price-changed');
  expect([await vouchersOf(shopper), (await shopper.call(listMyGroups)).body.groups]).toEqual([
    [],
    [],
  ]);
  expect((await claim(holder, deal, { expectedPrice: 900 })).voucher).toEqual(voucher);
  expect((await claim(shopper, deal, { expectedPrice: 2000 })).voucher.price).toBe(1700);
  expect((await start(shopper, deal, { expectedPrice: 1200 })).group.price).toBe(1200);
});

test.each([
  ['the partner API', (shop, price, each) => edit(shop, { price, price_per_participant: each })],
  ['a sheet', (shop, price, each) => importRow(shop, `Supper,Treats,${price},3,${each},`)],
])(
  'a price that %s lowers reaches unused vouchers and open groups, and stays',
  async (_, setPrices) => {
    const shop = await openShop();
    const { deal, holder, member, group, others } = shop;
    const trio = await addCrowd(server, 3);
    const full = (await start(trio[0], deal)).group;
    for (const shopper of trio) await join(shopper, full);
    await redeem(trio[0], (await vouchersOf(trio[0]))[0]);
    const socket = await connectSocket(server.url, { auth: { token: member.token } });
    await setPrices(shop, 800, 500);
    await setPrices(shop, 2000, 1500);

    await eventually(() => expect(socket.heard('group:changed')).toHaveLength(1));
    expect((await look(member, group)).group.price).toBe(500);
    for (const shopper of others) await join(shopper, group);
    const held = await Promise.all([holder, member, trio[1], trio[0]].map(vouchersOf));
    expect(held.flat().map(({ price }) => price)).toEqual([800, 500, 500, 700]);
  },
);

test("an open group keeps its headline, size and last day, and does not get a larger group's price", async () => {
  const shop = await openShop();
  const { member, group, others } = shop;
  await edit(shop, {
    deal: 'Soup',
    participants: 10,
    price_per_participant: 100,
    ends: dayFromNow(1),
  });
  const offered = { headline: 'Supper', price: 700 };
  expect((await look(member, group)).group).toMatchObject({ ...offered, seats: 3 });
  for (const shopper of others) await join(shopper, group);

  const [voucher] = await vouchersOf(member);
  expect(voucher).toMatchObject(offered);
  expect(Date.parse(voucher.endsAt) - server.services.store.clock()).toBeGreaterThan(167 * HOUR_MS);
  expect((await notificationsOf(member))[0].notificationContent).toContain('Supper');
  expect((await look(member, group)).group.voucherStatus).toBe('active');
  server.advanceClock(7 * 24 * HOUR_MS);
  expect((await look(member, group)).group.voucherStatus).toBe('expired');
});

test('a removed business takes no follower, and comes back with the deals that its removal ended', async () => {
  const { partner, deal, holder } = await openShop();
  const [ended, withdrawn] = [await addDeal(server.db, partner), await addDeal(server.db, partner)];
  const state = async () => [
    (await holder.call(getBusiness, { params: { id: partner.id } })).body.foundbusiness.isRemoved,
    (await holder.call(followBusiness, { params: { bsnId: partner.id } })).status,
    (await partner.call(getPartnerBusiness)).status,
  ];
  await run('deals', 'end', ended.id);
  await run('businesses', 'remove', partner.id);
  await run('deals', 'withdraw', withdrawn.id, '--reason', 'A mistake');
  expect(await state()).toEqual([true, 404, 401]);
  expect((await run('businesses', 'list', partner.name, '--removed', '--json')).json).toMatchObject(
    [{ id: partner.id }],
  );

  const twin = await addPartner(server, { name: partner.name });
  expect(
    (await runCommand(server, folder, 'businesses', 'restore', partner.name)).stderr,
  ).toContain(twin.id);
  await run('businesses', 'edit', twin.id, '--name', 'Another');
  expect((await run('businesses', 'restore', partner.name)).stdout).toContain('with 1 deal.');
  expect(await state()).toEqual([false, 200, 200]);
  const deals = await Promise.all(
    [deal, ended, withdrawn].map(({ id }) => holder.call(getDeal, { params: { id } })),
  );
  expect(deals.map(({ body }) => body.deal.hasEnded)).toEqual([false, true, true]);
});
