import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  followBusiness,
  limits,
  listAlerts,
  listNotifications,
  markNotificationsRead,
  postPartnerDeal,
  removeAlert,
  saveAreaAlert,
  setAlertSwitch,
  setDealLiked,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { sql } from 'kysely';
import { inTransaction, lookUpByIndex } from '../../../platform/database/store';
import { addCrowd } from '../../../testing/crowd';
import { runCommand } from '../../../testing/in-process-command';
import { addPartner } from '../../../testing/partners';
import { addShopper } from '../../../testing/shoppers';
import { connectSocket } from '../../../testing/sockets';
import { addBusiness, changeDeals, publishDeal, rowsReadSoFar } from '../../../testing/stock';
import { startTestServer, useTestServer } from '../../../testing/test-server';
import { matchingStatement, matchNewDeals } from './match-new-deals';

const HOUR_MS = 3_600_000;
// Kenya alone is too small to keep every test's area apart.
const server = useTestServer({ REGIONS: 'KE,RU' });

let placeCount = 0;
const newPlace = () => ({ latitude: 57, longitude: 32 + 3 * placeCount++ });
const follow = (shopper, { id }) => shopper.call(followBusiness, { params: { bsnId: id } });
const save = (shopper, area) =>
  shopper.call(saveAreaAlert, { body: { distanceMetres: 6000, ...area } });
const setSwitch = (shopper, kind, isOn) => shopper.call(setAlertSwitch, { body: { kind, isOn } });
const fromNow = (ms) => new Date(+server.services.store.clock() + ms);

async function newsOf(shopper, type = 'new-deals') {
  await matchNewDeals(server.services);
  const { body } = await shopper.call(listNotifications, { params: { userId: shopper._id } });
  return body.notifications.filter(({ notificationType }) => notificationType === type);
}

const rowsRead = (node) =>
  (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops'] +
  (node.Plans ?? []).reduce((sum, child) => sum + rowsRead(child), 0);

/** Runs a statement as `matchNewDeals` does, and counts the rows that each step of its plan handled. */
async function rowsReadBy(statement, db) {
  await lookUpByIndex(db);
  const { rows } =
    await sql`explain (analyze, format json) ${statement(server.services.store)}`.execute(db);
  return rowsRead(Object.values(rows[0])[0][0].Plan);
}

async function newFollower(fields) {
  const [shopper, business] = [await addShopper(server), await addBusiness(server.db, fields)];
  await follow(shopper, business);
  return { shopper, business };
}

test("a partner's new deal reaches a follower live, and a run of them makes one notification", async () => {
  const [shopper, partner] = [await addShopper(server), await addPartner(server)];
  await follow(shopper, partner);
  const socket = await connectSocket(server.url, { auth: { token: shopper.token } });
  const post = (deal) =>
    partner.call(postPartnerDeal, { body: { deal, category: 'Treats', price: 90 } });

  expect((await post('Chai')).status).toBe(200);
  await eventually(() => expect(socket.heard('notifications:changed')).toHaveLength(1));
  expect(await newsOf(shopper)).toMatchObject([
    { notificationTitleHeader: 'New deal at Duka la Majaribio', notificationContent: 'Chai' },
  ]);

  await post('Mandazi');
  expect(await newsOf(shopper)).toMatchObject([
    { notificationTitleHeader: '2 new deals for you', link: `/business/${partner.id}` },
  ]);
  await shopper.call(markNotificationsRead, { body: { userId: shopper._id } });
  await post('Samosa');
  expect(await newsOf(shopper)).toHaveLength(2);
});

test.each([[[9, 1, 5]], [[1, 9, 5]], [[1, 5, 9]]])(
  'a digest names its best deal when they are matched one by one, with scores %j',
  async (scores) => {
    const { shopper, business } = await newFollower();
    for (const score of scores) {
      await publishDeal(server.services.store, business, { headline: `Scored ${score}`, score });
      await newsOf(shopper);
    }
    expect(await newsOf(shopper)).toMatchObject([
      { notificationContent: 'They match your alerts. One is Scored 9 at Duka la Majaribio.' },
    ]);
  },
);

test.each(['hiddenAt', 'endedAt'])(
  'a digest that grows passes over a better deal whose %s is set',
  async (column) => {
    const { shopper, business } = await newFollower();
    const { id } = await publishDeal(server.services.store, business, {
      headline: 'Gone',
      score: 9,
    });
    await newsOf(shopper);
    const gone = server.db.updateTable('deals').set({ [column]: fromNow(-1000) });
    await gone.where('id', '=', id).execute();
    await publishDeal(server.services.store, business);
    expect((await newsOf(shopper))[0].notificationContent).toContain('One is Chai for two');
  },
);

test('a digest outlasts the hiding of the deal that it names, and no longer names it', async () => {
  const { shopper, business } = await newFollower();
  await publishDeal(server.services.store, business);
  const { id } = await publishDeal(server.services.store, business, {
    headline: 'A scam',
    score: 9,
  });
  expect((await newsOf(shopper))[0].notificationContent).toContain('One is A scam');
  await runCommand(server, '.', 'hide', 'deal', id);
  expect(await newsOf(shopper)).toMatchObject([{ notificationContent: 'They match your alerts.' }]);
});

test.each([6000, 50_000])(
  'an area of %i m takes only what passes its filters',
  async (distanceMetres) => {
    const [shopper, place] = [await addShopper(server), newPlace()];
    await save(shopper, {
      ...place,
      distanceMetres,
      category: 'Treats',
      maxPrice: 500,
      participants: 1,
    });
    const at = (share) =>
      addBusiness(server.db, {
        ...place,
        latitude: place.latitude + (share * distanceMetres) / 111_195,
      });
    const [inside, outside] = [await at(0.99), await at(1.01)];

    await publishDeal(server.services.store, outside);
    for (const fields of [{ category: 'Fitness' }, { price: 501 }, { participants: 2 }]) {
      await publishDeal(server.services.store, inside, fields);
    }
    expect(await newsOf(shopper)).toEqual([]);

    await follow(shopper, inside);
    await setSwitch(shopper, 'followed-business', false);
    const deal = await publishDeal(server.services.store, inside);
    expect(await newsOf(shopper)).toMatchObject([{ link: `/explore/${deal.id}` }]);
  },
);

test('hidden and ended deals never notify, and a later one does when it starts', async () => {
  const { shopper, business } = await newFollower();
  for (const column of ['hiddenAt', 'endedAt', 'endsAt']) {
    await publishDeal(server.services.store, business, { [column]: fromNow(-1000) });
  }
  const later = await publishDeal(server.services.store, business, { startsAt: fromNow(HOUR_MS) });
  expect(await newsOf(shopper)).toEqual([]);

  server.advanceClock(HOUR_MS);
  await server.runDueJobs();
  const stored = server.db.selectFrom('notifications').select(['dealId', 'details']);
  expect(
    await stored.where('userId', '=', shopper._id).where('kind', '=', 'new-deals').execute(),
  ).toMatchObject([{ dealId: later.id, details: { count: 1 } }]);
});

test.each([
  ['the feature', ({ settings, store }) => ({ store, settings: { ...settings, features: [] } })],
  ['the demo', ({ settings, store }) => ({ settings, store: { ...store, showDemo: false } })],
])('a deal that starts while %s is off never notifies', async (_, switchOff) => {
  const [shopper, place] = [await addShopper(server), newPlace()];
  await save(shopper, place);
  const business = await addBusiness(server.db, { ...place, isDemo: true });

  // In one transaction, so that the server, which has both on, does not take the deal first.
  await inTransaction(server.services.store, async (store) => {
    await publishDeal(store, business, { startsAt: fromNow(HOUR_MS) });
    await matchNewDeals({ ...server.services, store });
    server.advanceClock(HOUR_MS);
    await matchNewDeals(switchOff({ ...server.services, store }));
  });
  const made = server.db
    .selectFrom('notifications')
    .select('kind')
    .where('userId', '=', shopper._id);
  await matchNewDeals(server.services);
  expect(await made.execute()).toEqual([{ kind: 'welcome' }]);
  expect(await server.db.selectFrom('unmatchedDeals').selectAll().execute()).toEqual([]);
});

test.each([
  ['followed-business', 'new-deals'],
  ['saved-area', 'new-deals'],
  ['price-drop', 'price-drop'],
])('%s can be switched off and on', async (kind, type) => {
  const [shopper, place] = [await addShopper(server), newPlace()];
  const business = await addBusiness(server.db, place);
  await (kind === 'saved-area' ? save(shopper, place) : follow(shopper, business));
  async function addAndCheapen() {
    const { id: dealId } = await publishDeal(server.services.store, business);
    await shopper.call(setDealLiked, { body: { isLike: true, dealId, userId: shopper._id } });
    await changeDeals(server.services.store, [{ id: dealId }], {
      price: 1,
      pricePerParticipant: 1,
    });
    return newsOf(shopper, type);
  }

  await setSwitch(shopper, kind, false);
  expect((await shopper.call(listAlerts)).body.switchedOff).toEqual([kind]);
  expect(await addAndCheapen()).toEqual([]);
  await setSwitch(shopper, kind, true);
  expect(await addAndCheapen()).toHaveLength(1);
});

test('alerts stop at the limit, even at once, and only their owner removes them', async () => {
  const { shopper, business } = await newFollower();
  const answers = await Promise.all(
    Array.from({ length: limits.alertsPerUser }, (_, index) =>
      save(shopper, { latitude: 63, longitude: 50 + index, distanceMetres: 1000 }),
    ),
  );
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject([
    { status: 409, body: { message: 'You can keep 50 alerts. Remove one to add another.' } },
  ]);
  expect((await follow(shopper, business)).status).toBe(200);

  const followed = async () => (await shopper.call(listAlerts)).body.businesses;
  const params = { alertId: (await followed())[0]._id };
  await (await addShopper(server)).call(removeAlert, { params });
  expect(await followed()).toHaveLength(1);
  await shopper.call(removeAlert, { params });
  await publishDeal(server.services.store, business);
  expect([await followed(), await newsOf(shopper)]).toEqual([[], []]);
});

test('an import of 10,000 deals makes one digest, however many alerts match', async () => {
  const [shopper, place] = [await addShopper(server), { latitude: -3.2, longitude: 40.1 }];
  await save(shopper, place);
  await save(shopper, { ...place, distanceMetres: 25_000 });
  const rows = Array.from(
    { length: 10_000 },
    (_, n) => `Duka ${n % 100},Deal ${n},Treats,100,-3.2,40.1`,
  );
  const folder = await mkdtemp(join(server.env.DATA_DIR, 'sheet-'));
  await writeFile(
    join(folder, 'deals.csv'),
    ['business,deal,category,price,latitude,longitude', ...rows].join('\n'),
  );

  expect((await runCommand(server, folder, 'import', 'deals.csv')).exitCode).toBe(0);
  expect(await newsOf(shopper)).toMatchObject([
    { notificationTitleHeader: '10,000 new deals for you', target: { kind: 'digest' } },
  ]);
}, 120_000);

test('matching reads a few rows for each deal, and not every alert', async () => {
  const [dealCount, alertCount] = [500, 2000];
  const { shopper, business } = await newFollower(newPlace());

  // In one transaction, so that the server does not take the deals first.
  const read = await server.db.transaction().execute(async (db) => {
    await sql`
      with elsewhere as (
        insert into area_alerts (user_id, latitude, longitude, distance_metres, category, max_price, participants, x, y, z, min_dot)
        select ${shopper._id}, -50, n / 20.0, 1000, 'All', 0, 0, 0, 0, 0, 1 from generate_series(1, ${alertCount}::integer) as n
        returning *)
      insert into area_alert_cells select true, grid_cell(latitude, longitude, 0.02), id from elsewhere`.execute(
      db,
    );
    await sql`analyze area_alerts, area_alert_cells`.execute(db);
    for (let n = 0; n < dealCount; n++)
      await publishDeal({ ...server.services.store, db }, business);
    return rowsReadBy(matchingStatement, db);
  });

  expect(read).toBeGreaterThan(dealCount);
  expect(read).toBeLessThan((dealCount * alertCount) / 20);
  expect(await newsOf(shopper)).toMatchObject([
    { notificationTitleHeader: '500 new deals for you' },
  ]);
});

test('a run of posts reads a few rows for each follower, on a database that has no statistics', async () => {
  const followerCount = 1000;
  const fresh = await startTestServer();
  const business = await addBusiness(fresh.db);
  const follows = (await addCrowd(fresh, followerCount)).map(({ _id }) => ({
    userId: _id,
    businessId: business.id,
  }));
  await fresh.db.insertInto('businessAlerts').values(follows).execute();

  const [reads, told] = await fresh.db.transaction().execute(async (db) => {
    const [store, reads] = [{ ...fresh.services.store, db }, []];
    for (let post = 0; post < 3; post++) {
      await publishDeal(store, business, { createdAt: new Date(Date.now() + 1000) });
      const before = await rowsReadSoFar(db);
      await matchNewDeals({ ...fresh.services, store });
      reads.push((await rowsReadSoFar(db)) - before);
    }
    return [reads, await db.selectFrom('notifications').select('details').execute()];
  });
  await fresh.stop();
  expect(told).toEqual(
    Array(followerCount).fill({
      details: expect.objectContaining({ count: 3, businessId: business.id }),
    }),
  );
  expect(Math.min(...reads)).toBeGreaterThan(followerCount);
  expect(Math.max(...reads)).toBeLessThan(followerCount * 60);
});
