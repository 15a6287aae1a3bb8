import fc from 'fast-check';
import { OPERATOR } from '../../platform/actor';
import { addCrowd } from '../../testing/crowd';
import { GroupModel } from '../../testing/group-model';
import {
  addGroupDeal,
  cancel,
  claim,
  HOUR_MS,
  join,
  leave,
  redeem,
  start,
} from '../../testing/group-steps';
import { useTestServer } from '../../testing/test-server';
import { withdrawDeal } from '../catalogue';
import { settleDeals } from './deal-turn';

const server = useTestServer();
const SHOPPERS = 5;
const KINDS = {
  start: 8,
  join: 16,
  leave: 4,
  claim: 6,
  redeem: 7,
  cancel: 3,
  wait: 3,
  delete: 2,
  end: 1,
  withdraw: 1,
};

const step = fc.record({
  kind: fc.oneof(
    ...Object.entries(KINDS).map(([kind, weight]) => ({ weight, arbitrary: fc.constant(kind) })),
  ),
  who: fc.nat(SHOPPERS - 1),
  which: fc.nat(2),
  hours: fc.constantFrom(5, 25, 170),
});
const story = fc.record({
  seats: fc.integer({ min: 2, max: 3 }),
  stock: fc.option(fc.integer({ min: 2, max: 7 }), { freq: 3 }),
  steps: fc.array(step, { minLength: 20, maxLength: 30 }),
});

const rowsOf = (table, deal) =>
  server.db.selectFrom(table).selectAll().where('dealId', '=', deal.id).execute();
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

async function expectStoredAs(model, deal) {
  await settleDeals(server.services.store);
  const [groups, members, vouchers, notices] = await Promise.all(
    ['groups', 'groupMembers', 'vouchers', 'notifications'].map((table) => rowsOf(table, deal)),
  );
  const membersOf = (id) =>
    members
      .filter(({ groupId }) => groupId === id)
      .map(({ userId }) => userId)
      .sort();
  // What both ran out and lost its people is closed by whichever of the two was settled first.
  const settled = (status, hasPeople) =>
    status === 'expired' && !hasPeople ? 'cancelled' : status;
  const stateOf = (id, status, userIds) => [id, settled(status, userIds.length), userIds];
  expect(sorted(groups.map(({ id, status }) => stateOf(id, status, membersOf(id))))).toEqual(
    sorted(
      model.groups.map(({ _id, status, members }) => stateOf(_id, status, [...members].sort())),
    ),
  );
  const facts = ({ userId, groupId, status }) => [userId, groupId, settled(status, userId)];
  expect(sorted(vouchers.map(facts))).toEqual(sorted(model.vouchers.map(facts)));
  expect(sorted(notices.map(({ userId, kind }) => [userId, kind]))).toEqual(sorted(model.notices));

  // The invariants again, from the tables alone, in case the model shares a fault.
  for (const { id, status, seats } of groups) {
    expect(membersOf(id).length).toBeLessThanOrEqual(status === 'complete' ? seats : seats - 1);
    expect(vouchers.filter(({ groupId }) => groupId === id)).toHaveLength(
      status === 'complete' ? seats : 0,
    );
  }
  const given = vouchers.filter(
    ({ status }) => status === 'active' || status === 'redeemed',
  ).length;
  const held = groups.filter(({ status }) => status === 'open').length * deal.participants;
  expect(given + held).toBeLessThanOrEqual(deal.stock ?? Infinity);
}

async function play({ kind, who, which, hours }, model, deal, shoppers) {
  const shopper = shoppers[who];
  const group = model.groups.at(-1 - which) ?? model.groups[0];
  const voucher = model.vouchers.filter(({ userId }) => userId === shopper._id).at(-1);
  const stored = async () => {
    const own = (await rowsOf('vouchers', deal)).filter(({ userId }) => userId === shopper._id);
    return { _id: own.sort((a, b) => a.createdAt - b.createdAt).at(-1).id };
  };
  const agree = (answer, expected) => {
    expect(answer.code ?? 'ok').toBe(expected);
    return `${kind} ${expected}`;
  };

  if (kind === 'start') {
    const answer = await start(shopper, deal);
    return agree(answer, model.start(shopper._id, answer.group?._id));
  }
  if (kind === 'claim') return agree(await claim(shopper, deal), model.claim(shopper._id));
  if (kind === 'join' && group)
    return agree(await join(shopper, group), model.join(shopper._id, group));
  if (kind === 'leave' && group)
    return agree(await leave(shopper, group), model.leave(shopper._id, group));
  if (kind === 'redeem' && voucher)
    return agree(await redeem(shopper, await stored()), model.redeem(voucher));
  if (kind === 'cancel' && voucher)
    return agree(await cancel(shopper, await stored()), model.cancel(voucher));
  if (kind === 'wait') {
    server.advanceClock(hours * HOUR_MS);
    model.wait(hours);
  }
  if (kind === 'end') {
    await server.db
      .updateTable('deals')
      .set({ endedAt: server.services.store.clock() })
      .where('id', '=', deal.id)
      .execute();
    model.endDeal();
  }
  if (kind === 'withdraw') {
    await withdrawDeal(server.services.store, OPERATOR, deal.id, 'Closed for repairs');
    model.withdrawDeal();
  }
  if (kind === 'delete') {
    await server.db.deleteFrom('users').where('uid', '=', shopper.uid).execute();
    model.deleteAccount(shopper._id);
    [shoppers[who]] = await addCrowd(server, 1);
  }
  return kind;
}

test('any story of groups and vouchers goes as the model says, and keeps every invariant', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(story, async ({ seats, stock, steps }) => {
    const deal = await addGroupDeal(server.db, { participants: seats, stock });
    const shoppers = await addCrowd(server, SHOPPERS);
    const model = new GroupModel(seats, stock);
    for (const [index, next] of steps.entries()) {
      seen.add(await play(next, model, deal, shoppers));
      // Not after each step, so that some steps meet what no job has settled yet.
      if (index % 4 === 3) await expectStoredAs(model, deal);
    }
    await expectStoredAs(model, deal);
    model.notices.forEach(([, kind]) => seen.add(kind));
  });
  await fc.assert(property, { seed: 254, numRuns: 25 });

  const mustOccur = [
    'group-complete',
    'group-expired',
    'deal-withdrawn',
    'join group-full',
    'join group-closed',
    'join already-claimed',
    'start sold-out',
    'redeem ok',
    'redeem voucher-closed',
    'claim deal-ended',
    'delete',
  ];
  expect([...seen]).toEqual(expect.arrayContaining(mustOccur));
});
