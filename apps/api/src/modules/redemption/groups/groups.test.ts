import {
  FALLBACK_COORDINATES,
  getInvitation,
  listDealGroups,
  listMyGroups,
  listNearbyGroups,
  startGroup,
} from '@synchronia/domain';
import { eventually, linkIn } from '@synchronia/testing';
import { addCrowd } from '../../../testing/crowd';
import {
  addGroupDeal,
  claim,
  HOUR_MS,
  join,
  leave,
  look,
  notificationsOf,
  start,
  vouchersOf,
} from '../../../testing/group-steps';
import { mailTo } from '../../../testing/outbox';
import { connectSocket } from '../../../testing/sockets';
import { startTestServer, useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const changeDeal = ({ id }, changes) =>
  server.db.updateTable('deals').set(changes).where('id', '=', id).execute();

test('the last seat gives every member a voucher at the starting price, a notification and a mail', async () => {
  const [deal, members] = [await addGroupDeal(server.db), await addCrowd(server, 3)];
  const { group } = await start(members[0], deal);
  expect(group).toMatchObject({
    dealId: deal.id,
    status: 'open',
    seats: 3,
    seatsTaken: 1,
    price: 700,
  });
  await changeDeal(deal, { pricePerParticipant: 900 });
  await join(members[1], group);
  expect(await vouchersOf(members[0])).toEqual([]);
  expect((await join(members[2], group)).group).toMatchObject({
    status: 'complete',
    seatsTaken: 3,
  });

  for (const member of members) {
    const vouchers = await vouchersOf(member);
    expect(vouchers).toMatchObject([{ groupId: group._id, price: 700, status: 'active' }]);
    const link = `/vouchers/${vouchers[0]._id}`;
    expect(await notificationsOf(member)).toMatchObject([
      { notificationType: 'group-complete', link },
    ]);
    // Nothing polls in a test, so only the commit's own wake-up can have sent it.
    await eventually(async () =>
      expect((await mailTo(server, member.email)).map((mail) => linkIn(mail).pathname)).toEqual([
        link,
      ]),
    );
  }
});

test('members hear of each seat and of their voucher, and a stranger hears nothing', async () => {
  const [deal, people] = [await addGroupDeal(server.db), await addCrowd(server, 4)];
  const [a, b, c, stranger] = people;
  const { group } = await start(a, deal);
  const [member, outsider] = await Promise.all(
    [a, stranger].map(({ token }) => connectSocket(server.url, { auth: { token } })),
  );
  await join(b, group);
  await eventually(() =>
    expect(member.heard('group:changed')).toContainEqual({ groupId: group._id, dealId: deal.id }),
  );
  await join(c, group);
  await eventually(() => expect(member.heard('vouchers:changed')).toHaveLength(1));

  // Events keep their order, so anything meant for the stranger has come before their own.
  await claim(stranger, deal);
  await eventually(() => expect(outsider.heard('vouchers:changed')).toHaveLength(1));
  expect(outsider.heard('group:changed')).toEqual([]);
});

test('each step can be repeated, and a full group takes nobody in and lets nobody out', async () => {
  const [deal, [a, b, c, d]] = [await addGroupDeal(server.db), await addCrowd(server, 4)];
  const { group } = await start(a, deal);
  expect((await start(a, deal)).group._id).toBe(group._id);
  for (const step of [join, join]) expect((await step(b, group)).group.seatsTaken).toBe(2);
  for (const step of [leave, leave])
    expect((await step(a, group)).group).toMatchObject({ seatsTaken: 1, isMember: false });
  await join(c, group);
  for (const step of [join, join]) expect((await step(d, group)).group.status).toBe('complete');
  expect((await join(a, group)).code).toBe('group-full');
  expect((await leave(b, group)).code).toBe('group-full');
});

test('a shopper sits in one open group of a deal, and the last to leave cancels it', async () => {
  const [deal, [a, b]] = [await addGroupDeal(server.db), await addCrowd(server, 2)];
  const [first, second] = [(await start(a, deal)).group, (await start(b, deal)).group];
  expect((await join(a, second)).code).toBe('already-in-group');
  for (const step of [leave, leave]) expect((await step(a, first)).group.status).toBe('cancelled');
  expect((await join(a, first)).code).toBe('group-closed');
  expect((await join(a, second)).group.seatsTaken).toBe(2);
});

test('a solo deal has no groups, and a group ends with its deal', async () => {
  const [a, b] = await addCrowd(server, 2);
  expect(
    (await start(a, await addGroupDeal(server.db, { participants: 1, pricePerParticipant: 1000 })))
      .code,
  ).toBe('not-a-group-deal');
  const endsAt = new Date(+server.services.store.clock() + HOUR_MS);
  const deal = await addGroupDeal(server.db, { endsAt });
  const { group } = await start(a, deal);
  expect(group.endsAt).toBe(endsAt.toISOString());
  server.advanceClock(HOUR_MS);
  expect((await join(b, group)).code).toBe('group-closed');
  expect((await start(b, deal)).code).toBe('deal-ended');
});

test('an open group holds its seats of the stock, and gives them back when it fails', async () => {
  const [deal, [a, b, c]] = [
    await addGroupDeal(server.db, { stock: 4 }),
    await addCrowd(server, 3),
  ];
  const stockLeft = async () =>
    (await a.call(listDealGroups, { params: { dealId: deal.id } })).body.stockLeft;
  const { group } = await start(a, deal);
  expect(await stockLeft()).toBe(1);
  expect((await claim(a, deal)).code).toBe('already-in-group');
  expect((await start(b, deal)).code).toBe('sold-out');
  await claim(b, deal);
  expect((await join(b, group)).code).toBe('already-claimed');
  expect((await claim(c, deal)).code).toBe('sold-out');
  server.advanceClock(24 * HOUR_MS);
  expect(await stockLeft()).toBe(3);
  expect((await claim(c, deal)).voucher.price).toBe(1000);
});

test('an invitation needs no session and names nobody, and lists follow who is asking', async () => {
  server.advanceClock(24 * HOUR_MS);
  const [deal, [a, b]] = [await addGroupDeal(server.db), await addCrowd(server, 2)];
  const { group } = await start(a, deal);
  const { body } = await server.call(getInvitation, { params: { id: group._id } });
  expect(body.group).toMatchObject({ seatsTaken: 1, headline: deal.headline, isMember: false });
  expect(JSON.stringify(body)).not.toMatch(new RegExp(`Mteja|${a._id}|${a.uid}`));

  const ids = async (shopper, contract, params) =>
    (await shopper.call(contract, { params })).body.groups.map(({ _id }) => _id);
  expect([await ids(a, listMyGroups), await ids(b, listMyGroups)]).toEqual([[group._id], []]);
  expect(await ids(b, listNearbyGroups, FALLBACK_COORDINATES)).toEqual([group._id]);
  expect(await ids(a, listNearbyGroups, FALLBACK_COORDINATES)).toEqual([]);
  expect(await ids(b, listNearbyGroups, { latitude: -4, longitude: 39.6 })).toEqual([]);
});

test('a mail that cannot be sent costs nobody their voucher, and is sent later', async () => {
  const [deal, [a, b]] = [
    await addGroupDeal(server.db, { participants: 2 }),
    await addCrowd(server, 2),
  ];
  const fault = jest
    .spyOn(server.services.mailer, 'send')
    .mockRejectedValue(new Error('SMTP is away'));
  server.services.log.level = 'silent';
  expect((await join(b, (await start(a, deal)).group)).group.status).toBe('complete');
  await eventually(() => expect(fault).toHaveBeenCalled());
  await server.runDueJobs();
  expect(await mailTo(server, a.email)).toEqual([]);
  fault.mockRestore();
  server.advanceClock(HOUR_MS);
  await server.runDueJobs();
  for (const { email } of [a, b]) expect(await mailTo(server, email)).toHaveLength(1);
});

test('a group that ran out while the server was down is expired, and its members are told once', async () => {
  const before = await startTestServer();
  const [deal, [a, b]] = [await addGroupDeal(before.db), await addCrowd(before, 2)];
  const { group } = await start(a, deal);
  await before.stop();

  const after = await startTestServer(before.env);
  after.advanceClock(24 * HOUR_MS);
  const [starter, late] = [a, b].map(({ _id, token }) => ({
    _id,
    call: (contract, request) => after.call(contract, request, token),
  }));
  expect((await look(late, group)).group).toMatchObject({ status: 'expired', cause: 'time' });
  expect((await join(late, group)).code).toBe('group-closed');
  for (let round = 0; round < 2; round++) {
    await after.runDueJobs();
    after.advanceClock(HOUR_MS);
  }
  expect(await notificationsOf(starter)).toMatchObject([
    { notificationType: 'group-expired', link: `/groups/${group._id}` },
  ]);
  await after.stop();
});

test('with the feature off its calls are not there', async () => {
  const plain = await startTestServer({ FEATURES: 'reviews' });
  const [deal, [a]] = [await addGroupDeal(plain.db), await addCrowd(plain, 1)];
  expect(await a.call(startGroup, { params: { dealId: deal.id } })).toMatchObject({
    status: 404,
    body: { code: 'feature-off' },
  });
  expect((await claim(a, deal)).code).toBe('feature-off');
  await plain.stop();
});
