import {
  FALLBACK_COORDINATES,
  getDeal,
  listNearbyGroups,
  listNotifications,
  moveGroup,
  nairobiDay,
  WEEKDAYS,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { addCrowd } from '../../../testing/crowd';
import {
  addGroupDeal,
  cancel,
  claim,
  HOUR_MS,
  join,
  leave,
  look,
  move,
  notificationsOf,
  offerOf,
  plansNear,
  redeem,
  start,
  vouchersOf,
} from '../../../testing/group-steps';
import { connectSocket } from '../../../testing/sockets';
import { addBusiness, addDeal } from '../../../testing/stock';
import { startTestServer, useTestServer } from '../../../testing/test-server';
import { notify } from '../../notifications';
import { cancelHoldings } from '../cancel-holdings';
import { stockTaken } from '../holdings';
import { followPlans } from './reminders';

const server = useTestServer();
const DAY = 24;
const inHours = (hours) => new Date(+server.services.store.clock() + hours * HOUR_MS).toISOString();
const hoursAfter = (instant, hours) =>
  new Date(Date.parse(instant) + hours * HOUR_MS).toISOString();
const toldOf = async (shopper, kind) =>
  (await notificationsOf(shopper)).filter(({ notificationType }) => notificationType === kind);

async function passHours(hours) {
  server.advanceClock(hours * HOUR_MS);
  // As three servers would.
  await Promise.all([1, 2, 3].map(() => followPlans(server.services.store)));
}

async function fullPair(plan, fields = {}) {
  const deal = await addGroupDeal(server.db, { participants: 2, ...fields });
  const pair = await addCrowd(server, 2);
  const { group } = await start(pair[0], deal, plan);
  await join(pair[1], group);
  return { deal, pair, group };
}

describe('the time', () => {
  test('a group stays open until its time, and one with none for a day', async () => {
    const [deal, [a, b]] = [await addGroupDeal(server.db), await addCrowd(server, 2)];
    const meetAt = inHours(5 * DAY);
    const [timed, untimed] = [
      (await start(a, deal, { meetAt })).group,
      (await start(b, deal)).group,
    ];
    expect(timed).toMatchObject({ meetAt, endsAt: meetAt });
    expect(untimed).toMatchObject({ meetAt: null, audience: 'public', note: '' });
    await passHours(25);
    expect((await look(a, timed)).group.status).toBe('open');
    expect((await look(b, untimed)).group.status).toBe('expired');
    await passHours(4 * DAY);
    expect((await look(a, timed)).group).toMatchObject({ status: 'expired', cause: 'time' });
  });

  test('one that is refused says why, and takes nothing', async () => {
    const valid = WEEKDAYS.map((day) => ({
      day,
      isClosed: false,
      startTime: '18:00',
      endTime: '22:00',
    }));
    const deal = await addGroupDeal(server.db, { valid: JSON.stringify(valid) });
    const ending = await addGroupDeal(server.db, { endsAt: inHours(DAY) });
    const [shopper] = await addCrowd(server, 1);
    const day = nairobiDay(new Date(inHours(2 * DAY)));
    for (const [on, meetAt, cause] of [
      [deal, inHours(-1), 'has passed'],
      [deal, inHours(14 * DAY + 1), 'within 14 days'],
      [deal, `${day}T19:00:00Z`, 'Its hours are Every day 18:00–22:00'],
      [deal, day, 'a day and a time'],
      [deal, '2031-02-30T19:00Z', 'a day and a time'],
      [ending, inHours(DAY + 1), 'The deal ends before then'],
    ]) {
      expect((await start(shopper, on, { meetAt })).fields.meetAt).toContain(cause);
    }
    expect((await offerOf(shopper, deal)).groups).toEqual([]);
    const { group } = await start(shopper, deal, { meetAt: `${day}T19:00` });
    expect(group.meetAt).toBe(`${day}T16:00:00.000Z`);
  });

  test('only the starter moves it, the others hear the latest, and no move outlasts 14 days', async () => {
    const [deal, [a, b]] = [await addGroupDeal(server.db), await addCrowd(server, 2)];
    const { group } = await start(a, deal);
    await join(b, group);
    expect(await move(b, group, inHours(5))).toMatchObject({ code: 'not-starter' });
    await move(a, group, inHours(5));
    const meetAt = inHours(13 * DAY);
    await move(a, group, meetAt);
    expect((await move(a, group, meetAt)).group).toMatchObject({ endsAt: meetAt, moveCount: 2 });
    expect(await toldOf(b, 'plan-moved')).toMatchObject([{ link: `/groups/${group._id}` }]);
    expect(await toldOf(a, 'plan-moved')).toEqual([]);

    await passHours(12 * DAY);
    expect((await move(a, group, inHours(3 * DAY))).message).toContain('within 14 days');
    for (let hours = 1; hours <= 8; hours++) await move(a, group, inHours(hours));
    expect(await move(a, group, inHours(9))).toMatchObject({ code: 'too-many-moves' });
  });

  test('vouchers last through it, also once it is moved, and never get shorter', async () => {
    const { pair, group } = await fullPair({ meetAt: inHours(10 * DAY) });
    const ends = async () => (await vouchersOf(pair[1]))[0].endsAt;
    expect(await ends()).toBe(hoursAfter(group.meetAt, 6));
    const later = inHours(13 * DAY);
    await move(pair[0], group, later);
    expect(await ends()).toBe(hoursAfter(later, 6));
    expect((await move(pair[0], group, inHours(5))).group.moveCount).toBe(2);
    expect(await ends()).toBe(hoursAfter(later, 6));
  });

  test('a voucher holds it, and its holder hears of a move that extends nothing', async () => {
    const [first, moved] = [inHours(5), inHours(6)];
    const { pair, group } = await fullPair({ meetAt: first });
    expect(await vouchersOf(pair[1])).toMatchObject([{ meetAt: first }]);
    const socket = await connectSocket(server.url, { auth: { token: pair[1].token } });
    await move(pair[0], group, moved);
    await eventually(() => expect(socket.heard('vouchers:changed')).toHaveLength(1));
    expect(await vouchersOf(pair[1])).toMatchObject([{ meetAt: moved }]);
  });

  test('a deal that its business ended gives no longer vouchers for a move', async () => {
    const { deal, pair, group } = await fullPair({});
    await server.db
      .updateTable('deals')
      .set({ endedAt: inHours(0) })
      .where('id', '=', deal.id)
      .execute();
    const [{ endsAt }] = await vouchersOf(pair[0]);
    expect((await move(pair[0], group, inHours(8 * DAY))).message).toContain('deal ends');
    expect((await move(pair[0], group, hoursAfter(endsAt, -1))).group.moveCount).toBe(1);
    expect(await vouchersOf(pair[0])).toMatchObject([{ endsAt }]);
  });
});

describe('limited stock', () => {
  test('empty seats are held for a day, which a move does not renew, and nothing is oversold', async () => {
    const deal = await addGroupDeal(server.db, { stock: 3 });
    const [a, b, c, solo] = await addCrowd(server, 4);
    const { group } = await start(a, deal, { meetAt: inHours(5 * DAY) });
    expect(await claim(solo, deal)).toMatchObject({ code: 'sold-out' });
    await passHours(23);
    await move(a, group, inHours(6 * DAY));
    await passHours(2);
    expect(await offerOf(b, deal)).toMatchObject({ stockLeft: 2, groups: [{ _id: group._id }] });

    await join(b, group);
    const answers = await Promise.all([claim(solo, deal), join(c, group)]);
    expect(answers.flatMap(({ code }) => code ?? [])).toEqual(['sold-out']);
    expect((await c.call(getDeal, { params: { id: deal.id } })).body.deal.soldOut).toBe(true);
  });

  test('a seeded run of plans, claims and days reaches the stock and never passes it', async () => {
    const deal = await addGroupDeal(server.db, { stock: 7 });
    const [people, groups] = [await addCrowd(server, 12), []];
    let state = 2;
    const pick = (items) => items[(state = (state * 48_271) % 2_147_483_647) % items.length];
    const begin = async (person) => {
      const { group } = await start(person, deal, { meetAt: inHours(pick([30, 100, 300])) });
      if (group) groups.push(group);
    };
    const inGroup = (step) => (person) => groups.length && step(person, pick(groups));
    const steps = [begin, begin, inGroup(join), inGroup(join), inGroup(join), inGroup(leave)];
    steps.push(
      (person) => claim(person, deal),
      () => server.advanceClock(13 * HOUR_MS),
    );

    const promised = [];
    for (let round = 0; round < 25; round++) {
      await Promise.all([1, 2, 3].map(() => pick(steps)(pick(people))));
      const { taken } = await server.db
        .selectFrom('deals')
        .select(stockTaken(server.services.store).as('taken'))
        .where('id', '=', deal.id)
        .executeTakeFirstOrThrow();
      promised.push(taken);
    }
    expect(Math.max(...promised)).toBe(7);
  });

  test('a plan that the stock no longer covers is unlisted, and says so before the tap', async () => {
    const deal = await addGroupDeal(server.db, { stock: 3 });
    const [a, b, solo] = await addCrowd(server, 3);
    const { group } = await start(a, deal, { meetAt: inHours(5 * DAY) });
    await passHours(25);
    await claim(solo, deal);
    expect(await offerOf(b, deal)).toMatchObject({ stockLeft: 1, groups: [] });
    expect(await plansNear(b)).not.toContain(group._id);
    expect((await look(b, group)).joinRefusal.code).toBe('sold-out');
    expect(await join(b, group)).toMatchObject({ code: 'sold-out' });
  });
});

describe('the reminder and the offer afterwards', () => {
  const counts = async (shopper) => [
    (await toldOf(shopper, 'plan-reminder')).length,
    (await toldOf(shopper, 'plan-over')).length,
  ];

  test('each comes once, and follows a moved time', async () => {
    const { pair, group } = await fullPair({ meetAt: inHours(3) });
    await move(pair[0], group, inHours(10));
    for (const [hours, expected] of [
      [7.9, [0, 0]],
      [0.2, [1, 0]],
      [3.8, [1, 0]],
      [0.2, [1, 1]],
      [5, [1, 1]],
    ]) {
      await passHours(hours);
      expect(await Promise.all(pair.map(counts))).toEqual([expected, expected]);
    }
    expect((await look(pair[1], group)).group.isOver).toBe(true);
  });

  test('an unfilled group is told what it lacks, and one that failed hears no more', async () => {
    const [deal, [waiting, gone]] = [await addGroupDeal(server.db), await addCrowd(server, 2)];
    await start(waiting, deal, { meetAt: inHours(3) });
    await leave(gone, (await start(gone, deal, { meetAt: inHours(3) })).group);
    const withdrawn = await fullPair({ meetAt: inHours(3) });
    await cancelHoldings(server.services.store, { dealId: withdrawn.deal.id, reason: 'Closed' });
    await passHours(1.5);
    expect((await toldOf(waiting, 'plan-reminder'))[0].notificationContent).toContain(
      'needs 2 more',
    );
    await passHours(4);
    expect(await Promise.all([waiting, gone, withdrawn.pair[0]].map(counts))).toEqual([
      [1, 0],
      [0, 0],
      [0, 0],
    ]);
  });

  test('a group that never set a time gets the offer after its first redemption', async () => {
    const { pair } = await fullPair({});
    await passHours(30);
    await redeem(pair[0], (await vouchersOf(pair[0]))[0]);
    expect(await counts(pair[1])).toEqual([0, 0]);
    server.advanceClock(2 * HOUR_MS);
    await server.runDueJobs();
    expect(await counts(pair[1])).toEqual([0, 1]);
  });
});

test('the others hear that a member has cancelled their voucher', async () => {
  const { pair, group } = await fullPair();
  const socket = await connectSocket(server.url, { auth: { token: pair[0].token } });
  await cancel(pair[1], (await vouchersOf(pair[1]))[0]);
  await eventually(() => expect(socket.heard('group:changed')).toHaveLength(1));
  expect((await look(pair[0], group)).group.takenSeats).toMatchObject([
    { hasCancelled: false },
    { hasCancelled: true },
  ]);
});

test('plans nearby come soonest first, with those that have no time last', async () => {
  const kisumu = { latitude: -0.09, longitude: 34.76 };
  const dealAt = async (eastDegrees) => {
    const place = { ...kisumu, longitude: kisumu.longitude + eastDegrees };
    return addDeal(server.db, await addBusiness(server.db, place), { participants: 3 });
  };
  const [viewer, starter] = await addCrowd(server, 2);
  const ids = [];
  for (const [east, hours] of [
    [0, 0],
    [0, 50],
    [0.2, 20],
    [-0.1, 30],
    [0.23, 10],
  ]) {
    const meetAt = hours ? inHours(hours) : null;
    ids.push((await start(starter, await dealAt(east), { meetAt })).group._id);
  }
  expect(await plansNear(viewer, kisumu)).toEqual([ids[2], ids[3], ids[1], ids[0]]);
});

test('with friends off the new fields change nothing, and a private group stays unlisted', async () => {
  const plain = await startTestServer({ FEATURES: 'groups' });
  try {
    const [deal, [a, b]] = [await addGroupDeal(plain.db), await addCrowd(plain, 2)];
    const plan = { meetAt: 'soon', note: 'Hello', audience: 'link', named: true };
    const { group } = await start(a, deal, plan);
    expect(Object.keys(group).join()).not.toMatch(/meetAt|note|audience|members|conversation/);
    expect((await offerOf(b, deal)).groups).toHaveLength(1);
    const body = { meetAt: inHours(5) };
    expect((await a.call(moveGroup, { params: { id: group._id }, body })).status).toBe(404);

    await plain.db.updateTable('groups').set({ audience: 'friends' }).execute();
    expect((await offerOf(b, deal)).groups).toEqual([]);
    expect((await b.call(listNearbyGroups, { params: FALLBACK_COORDINATES })).body.groups).toEqual(
      [],
    );
    expect(await join(b, group)).toMatchObject({ code: 'friends-only' });

    // As if left from before the feature was turned off.
    await notify(plain.services.store, 'friend-request', [
      { userId: b._id, personId: a._id, details: {} },
    ]);
    const { body: told } = await b.call(listNotifications, { params: { userId: b._id } });
    expect(told).toMatchObject({ notifications: [], unreadCount: 0 });
  } finally {
    await plain.stop();
  }
});
