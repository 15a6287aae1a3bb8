import { metresBetween } from '@synchronia/domain';
import fc from 'fast-check';
import { sql } from 'kysely';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { isOnOffer } from '../../catalogue';
import { findClusters } from './clusters';
import { squareDegrees } from './map.routes';
import { recountMap } from './recount-map';

const server = useTestServer();
const HOUR_MS = 3_600_000;
// On the equator, so that tiles are numbered on both sides of zero.
const CENTRE = { latitude: 0, longitude: 37.07 };
const degrees = (most) =>
  fc.noBias(fc.integer({ min: -1000, max: 1000 })).map((n) => (most * n) / 1000);
const views = fc.record({
  north: degrees(0.03),
  east: degrees(0.03),
  reach: degrees(0.1).map(Math.abs),
  radiusMetres: fc.constantFrom(300, 1000, 3000, 6000, 25_000),
  zoom: fc.integer({ min: 9, max: 18 }),
  showDemo: fc.boolean(),
});
const run = (statement) => sql.raw(statement).execute(server.db);

beforeAll(async () => {
  await run(`
    with made as (
      insert into businesses (name, name_key, is_demo, latitude, longitude)
      select 'Duka', n, n % 7 = 0, reach * sin(n), ${CENTRE.longitude} + reach * cos(n)
      from generate_series(1, 150) n, lateral (select 0.05 * (n / 150.0) ^ 2 as reach) spiral
      returning id, is_demo, latitude, longitude, name_key::integer as n)
    insert into deals (business_id, is_demo, latitude, longitude, headline, headline_key, category,
      price, participants, price_per_participant, score, starts_at, ends_at)
    select id, is_demo, latitude, longitude, 'Chai', k, 'Treats', n + k, 1, n + k, n * 3 + k,
      case when n % 5 = k then now() + interval '1 hour' end,
      case when n % 4 = k then now() + interval '3 hours' end
    from made, generate_series(0, 2) k`);
  await recountMap(server.services.store);
});

async function bruteForce(store, circle, view, side) {
  const deals = await server.db
    .selectFrom('deals')
    .select(['id', 'latitude', 'longitude', 'price'])
    .where(isOnOffer(store))
    .orderBy('id')
    .execute();
  const squares = new Map();
  for (const deal of deals) {
    const { latitude, longitude } = deal;
    if (latitude < view.south || latitude > view.north) continue;
    if (longitude < view.west || longitude > view.east) continue;
    if (metresBetween(circle, deal) > circle.radiusMetres) continue;
    const key = `${Math.floor(latitude / side)} ${Math.floor(longitude / side)}`;
    squares.set(key, [...(squares.get(key) ?? []), deal]);
  }
  return [...squares.values()]
    .sort((a, b) => b.length - a.length)
    .map((held) => {
      const [latitudes, longitudes, prices] = ['latitude', 'longitude', 'price'].map((name) =>
        held.map((deal) => deal[name]),
      );
      const mean = (values) => expect.closeTo(values.reduce((a, b) => a + b) / held.length, 9);
      return {
        ...{ count: held.length, dealId: held[0].id, lowestPrice: Math.min(...prices) },
        ...{ latitude: mean(latitudes), longitude: mean(longitudes) },
        ...{ south: Math.min(...latitudes), north: Math.max(...latitudes) },
        ...{ west: Math.min(...longitudes), east: Math.max(...longitudes) },
        lone: held.length === 1 ? { adTitle: 'Chai', isGroup: false } : null,
      };
    });
}

async function expectTrueClusters(seed, numRuns = 4) {
  const whole = { north: 0, east: 0, reach: 0.2, radiusMetres: 25_000, zoom: 12, showDemo: true };
  for (const asked of [whole, ...fc.sample(views, { seed, numRuns })]) {
    const { reach, radiusMetres, zoom, showDemo } = asked;
    const store = { ...server.services.store, showDemo };
    const [latitude, longitude] = [CENTRE.latitude + asked.north, CENTRE.longitude + asked.east];
    const circle = { latitude, longitude, radiusMetres };
    const view = {
      south: -reach,
      north: latitude + reach,
      west: longitude - reach,
      east: longitude + reach,
      zoom,
    };
    const side = squareDegrees(view);
    const found = await findClusters(store, circle, { ...view, category: 'All' }, side);
    expect({ asked, found }).toEqual({ asked, found: await bruteForce(store, circle, view, side) });
  }
}

const staleCells = () =>
  server.db
    .selectFrom('staleMapCells')
    .select('fineCell')
    .where('staleAt', '<=', server.services.store.clock())
    .execute();

test('stored totals give the clusters of brute force, in any window, circle and zoom', async () => {
  expect(await staleCells()).toEqual([]);
  await expectTrueClusters(0, 60);
});

const some = (remainder) => `where score % 11 = ${remainder}`;
const CHANGES = [
  [
    'is added',
    async () => addDeal(server.db, await addBusiness(server.db, CENTRE), { headline: 'Chai' }),
  ],
  ['starts', () => server.advanceClock(2 * HOUR_MS)],
  ['runs out', () => server.advanceClock(2 * HOUR_MS)],
  ['is given more time', () => run(`update deals set ends_at = null ${some(0)}`)],
  [
    'is put off',
    () => run(`update deals set starts_at = now() + interval '1 day', ends_at = null ${some(6)}`),
  ],
  ['is ended', () => run(`update deals set ended_at = now() ${some(1)}`)],
  ['is paused', () => run(`update deals set paused_at = now() ${some(2)}`)],
  ['is hidden', () => run(`update deals set hidden_at = now() ${some(3)}`)],
  ['is shown again', () => run(`update deals set hidden_at = null`)],
  ['gets cheaper', () => run(`update deals set price = 0, price_per_participant = 0 ${some(4)}`)],
  ['is deleted', () => run(`delete from deals ${some(5)}`)],
  [
    'moves with its business',
    () => run(`update businesses set latitude = latitude + 0.08 where name_key like '1_'`),
  ],
  [
    'is merged into another business',
    () =>
      run(`update deals set (business_id, latitude, longitude, is_demo) = (
        select id, latitude, longitude, is_demo from businesses where name_key = '149') ${some(7)}`),
  ],
  [
    'is drafted by an import',
    () =>
      run(
        `insert into imports (id, is_demo) values (7, false); update deals set import_id = 7 ${some(8)}`,
      ),
  ],
  ['is published by that import', () => run('update imports set is_published = true')],
].map(([change, make], seed) => ({ change, make, seed }));

test.each(CHANGES)(
  'clusters are true at once when a deal $change, and after a recount',
  async ({ make, seed }) => {
    await make();
    await expectTrueClusters(seed);
    await server.runJob('recount-map');
    await expectTrueClusters(seed);
  },
);

test('the job leaves no cell stale', async () => expect(await staleCells()).toEqual([]));
