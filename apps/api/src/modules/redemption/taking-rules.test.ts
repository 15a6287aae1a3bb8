import {
  blockPerson,
  claimVoucher,
  dealFingerprint,
  FALLBACK_COORDINATES,
  getDeal,
  listExploreResults,
  listFavorites,
  listNearbyDeals,
  listPublicResults,
  setDealLiked,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { addCrowd } from '../../testing/crowd';
import {
  addGroupDeal,
  cancel,
  claim,
  HOUR_MS,
  join,
  look,
  offerOf,
  redeem,
  start,
} from '../../testing/group-steps';
import { runCommand } from '../../testing/in-process-command';
import { addShopper } from '../../testing/shoppers';
import { connectSocket } from '../../testing/sockets';
import { useTestServer } from '../../testing/test-server';
import { takeSeat } from './groups/groups';

const server = useTestServer();
const dealAs = async (shopper, { id }) =>
  (await shopper.call(getDeal, { params: { id } })).body.deal;

/** What a screen is told before each tap, which must be what the tap then gets. */
async function refusalsOf(shopper, deal, group) {
  const { claimRefusal, startRefusal } = await offerOf(shopper, deal);
  const foretold = [claimRefusal, startRefusal, (await look(shopper, group)).joinRefusal];
  expect([
    await claim(shopper, deal),
    await start(shopper, deal),
    await join(shopper, group),
  ]).toEqual(foretold);
  return foretold.map(({ code }) => code);
}

test('a deal is sold out in every list and on its share page, live, until a unit comes back', async () => {
  const deal = await addGroupDeal(server.db, { headline: 'Last ugali', stock: 1 });
  const [buyer, onlooker] = await addCrowd(server, 2);
  const userId = onlooker._id;
  await onlooker.call(setDealLiked, { body: { isLike: true, dealId: deal.id, userId } });
  const socket = await connectSocket(server.url, { auth: { token: onlooker.token } });
  socket.emit('deals:watch', { [deal.id]: dealFingerprint(await dealAs(onlooker, deal)) });
  const heard = () => socket.heard('deal:changed').at(-1)?.deal.soldOut;

  const { voucher } = await claim(buyer, deal);
  await eventually(() => expect(heard()).toBe(true));
  const lists = await Promise.all([
    onlooker.call(listNearbyDeals, { params: { distance: 6000, ...FALLBACK_COORDINATES } }),
    onlooker.call(listFavorites, { params: { userId } }),
    onlooker.call(listExploreResults, { query: { keyword: 'ugali' } }),
    server.call(listPublicResults, { query: { keyword: 'ugali' } }),
  ]);
  for (const { body } of lists)
    expect(body.deals ?? body.results).toMatchObject([{ soldOut: true }]);

  await cancel(buyer, voucher);
  await eventually(() => expect(heard()).toBe(false));
  await server.db.updateTable('deals').set({ stock: 0 }).where('id', '=', deal.id).execute();
  await eventually(() => expect(heard()).toBe(true));
});

test('a deal is not sold out while an open group has a seat, nor once its vouchers have run out', async () => {
  const deal = await addGroupDeal(server.db, { participants: 2, stock: 2 });
  const [a, b] = await addCrowd(server, 2);
  const { group } = await start(a, deal);
  expect((await dealAs(b, deal)).soldOut).toBe(false);
  expect(await offerOf(b, deal)).toMatchObject({
    stockLeft: 0,
    claimRefusal: { code: 'sold-out' },
  });
  await join(b, group);
  expect((await dealAs(b, deal)).soldOut).toBe(true);
  server.advanceClock(7 * 24 * HOUR_MS);
  expect((await dealAs(b, deal)).soldOut).toBe(false);
});

test('limited stock needs a confirmed email, and an unlimited deal does not', async () => {
  const [limited, unlimited] = [
    await addGroupDeal(server.db, { stock: 9 }),
    await addGroupDeal(server.db),
  ];
  const [[starter], newcomer] = [
    await addCrowd(server, 1),
    await addShopper(server, { isConfirmed: false }),
  ];
  const { group } = await start(starter, limited);
  expect(await refusalsOf(newcomer, limited, group)).toEqual(Array(3).fill('confirm-email'));
  expect((await newcomer.call(claimVoucher, { params: { dealId: limited.id } })).status).toBe(403);
  expect((await claim(newcomer, unlimited)).voucher.status).toBe('active');
  expect((await join(newcomer, (await start(starter, unlimited)).group)).group.isMember).toBe(true);
});

test.each([
  ['a+1@example.com', 'a+2@example.com', 'a@example.org'],
  ['wan.jiru@gmail.com', 'WanJiru+x@googlemail.com', 'wanjiru@example.com'],
  ['o.tieno@example.com', 'o.tieno+@example.com', 'otieno@example.com'],
])('limited stock counts %s and %s as one shopper, and %s as another', async (...emails) => {
  const [first, twin, other] = await Promise.all(
    emails.map((email) => addShopper(server, { email })),
  );
  const [[starter], deal] = [
    await addCrowd(server, 1),
    await addGroupDeal(server.db, { stock: 9 }),
  ];
  const { group } = await start(starter, deal);
  const refused = Array(3).fill('already-claimed');

  const { voucher } = await claim(first, deal);
  expect(await refusalsOf(twin, deal, group)).toEqual(refused);
  await cancel(first, voucher);
  await join(first, group);
  expect(await refusalsOf(twin, deal, group)).toEqual(refused);
  const { group: full } = await join(other, group);
  await redeem(first, { _id: (await look(first, full)).group.voucherId });
  expect((await claim(twin, deal)).code).toBe('already-claimed');
});

test('of many accounts of one mailbox that claim at once, one gets a voucher', async () => {
  const deal = await addGroupDeal(server.db, { stock: 9 });
  const twins = await Promise.all(
    [1, 2, 3, 4, 5].map((n) => addShopper(server, { email: `race+${n}@example.com` })),
  );
  const answers = await Promise.all(twins.map((twin) => claim(twin, deal)));
  expect(answers.filter(({ voucher }) => voucher)).toHaveLength(1);
});

test("people of whom one has blocked the other are not offered each other's groups, and cannot join", async () => {
  const [deal, [blocker, blocked, starter]] = [
    await addGroupDeal(server.db),
    await addCrowd(server, 3),
  ];
  await blocker.call(blockPerson, { params: { personId: blocked._id } });
  const { group } = await start(starter, deal);
  await join(blocker, group);
  expect((await offerOf(blocked, deal)).groups).toEqual([]);
  const refusal = {
    code: 'cannot-join',
    message: 'You cannot join this group. You can start your own.',
  };
  expect([(await look(blocked, group)).joinRefusal, await join(blocked, group)]).toEqual([
    refusal,
    refusal,
  ]);

  const other = await addGroupDeal(server.db);
  expect(await join(blocker, (await start(blocked, other)).group)).toEqual(refusal);
});

test('a user who is disabled while they join is left with no seat', async () => {
  const deal = await addGroupDeal(server.db, { participants: 10 });
  const [starter, ...joiners] = await addCrowd(server, 9);
  const { group } = await start(starter, deal);
  for (const joiner of joiners) {
    const disable = () => runCommand(server, '.', 'users', 'disable', joiner._id);
    const [, { exitCode }] = await Promise.all([
      join(joiner, group),
      disable(),
      join(joiner, group),
    ]);
    expect(exitCode).toBe(0);
  }
  expect((await look(starter, group)).group.seatsTaken).toBe(1);
});

test('a seat whose holder was disabled a moment ago does not fill a group', async () => {
  const [deal, [a, b, c]] = [await addGroupDeal(server.db), await addCrowd(server, 3)];
  const { group } = await start(a, deal);
  await join(b, group);
  await server.db
    .updateTable('users')
    .set({ disabledAt: new Date() })
    .where('id', '=', b._id)
    .execute();
  expect((await join(c, group)).group).toMatchObject({ status: 'open', seatsTaken: 2 });
  await expect(
    takeSeat(server.services.store, { kind: 'shopper', id: b._id, language: 'en' }, group._id),
  ).rejects.toMatchObject({ kind: 'unauthenticated' });
});
