import {
  FALLBACK_COORDINATES,
  getConfig,
  listMapMarkers,
  MAX_MAP_ZOOM,
  metresBetween,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { addCrowd } from '../../../testing/crowd';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { recountMap } from './recount-map';

const TILE_URL = 'http://127.0.0.1:8080/{z}/{x}/{y}.png';
const server = useTestServer({ MAP_TILE_URL: TILE_URL });
const WORLD = { south: -90, west: -180, north: 90, east: 180 };
// The embedded database would take minutes to store what PostgreSQL does in seconds.
const DEAL_COUNT = process.env.TEST_POSTGRES_URL ? 100_000 : 5000;
let shopper;

beforeAll(async () => void ([shopper] = await addCrowd(server, 1)));

const askMap = (params, query) => shopper.call(listMapMarkers, { params, query });
const total = (counted) => counted.reduce((sum, { count }) => sum + count, 0);

test('a lone deal is a pin, and the deals of one place are a cluster with no spread', async () => {
  const place = { latitude: 1.75, longitude: 40.06 };
  const [grill, spa] = await Promise.all([
    addBusiness(server.db, place),
    addBusiness(server.db, { ...place, longitude: 40.08 }),
  ]);
  const massage = await addDeal(server.db, spa, { headline: 'Massage', price: 2500 });
  await addDeal(server.db, spa, { endedAt: new Date() });
  await addDeal(server.db, spa, { hiddenAt: new Date() });
  for (const price of [900, 350.5]) await addDeal(server.db, grill, { price });
  const markersFor = async (filters) =>
    (
      await askMap(
        { ...place, distance: 6000 },
        { south: 1.7, west: 40, north: 1.8, east: 40.1, zoom: 14, ...filters },
      )
    ).body.markers;

  expect(await markersFor({})).toEqual([
    { ...place, count: 2, lowestPrice: 350.5, spreadMetres: 0, deal: null },
    {
      ...{ latitude: 1.75, longitude: 40.08, count: 1, lowestPrice: 2500, spreadMetres: 0 },
      deal: { _id: massage.id, adTitle: 'Massage', isGroup: false },
    },
  ]);
  expect(await markersFor({ 'price[lte]': 400 })).toMatchObject([{ count: 1, lowestPrice: 350.5 }]);
  expect(await markersFor({ category: 'Wellness' })).toEqual([]);
  expect(await markersFor({ endingSoon: true })).toEqual([]);
  expect(await markersFor({ openNow: true })).toEqual([]);
});

test.each([
  ['south', { south: 2, north: 1 }],
  ['west', { west: 2, east: 1 }],
])('swapped edges are refused, naming %s', async (field, edges) => {
  const params = { ...FALLBACK_COORDINATES, distance: 1000 };
  const { status, body } = await askMap(params, { ...WORLD, zoom: 3, ...edges });
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
});

test('clients are told the tile server, and pages may load pictures from it', async () => {
  const { body, headers } = await server.call(getConfig);
  expect(body.tiles.url).toBe(TILE_URL);
  expect(headers.get('content-security-policy')).toMatch(/img-src [^;]*http:\/\/127.0.0.1:8080/);
});

describe(`with ${DEAL_COUNT} deals in and around one city`, () => {
  const { latitude, longitude } = FALLBACK_COORDINATES;
  const circle = { latitude, longitude, distance: 50_000 };
  let places;

  beforeAll(async () => {
    // A spiral that is dense in the middle and ends beyond the circle. The map reads no search
    // text and no order, so the triggers and indexes that keep those are spared the work.
    await sql`
      alter table deals disable trigger user, enable trigger outdate_map_added;
      do $$ declare unused regclass; begin
        for unused in select indexrelid from pg_index
          where indrelid = 'deals'::regclass and not indisunique
            and pg_get_indexdef(indexrelid) not like '%_cell, score%'
            or indrelid = 'deals'::regclass and pg_get_indexdef(indexrelid) like '%(category%'
        loop execute 'drop index ' || unused; end loop;
      end $$`.execute(server.db);
    await sql`
      with made as (
        insert into businesses (name, name_key, latitude, longitude)
        select 'Duka', n, ${latitude} + reach * sin(n), ${longitude} + reach * cos(n)
        from generate_series(1, 2500) n, lateral (select 0.5 * (n / 2500.0) ^ 3 as reach) spiral
        returning id, latitude, longitude)
      insert into deals (id, business_id, latitude, longitude, headline, headline_key, category,
        price, participants, price_per_participant, score)
      select id || n, id, latitude, longitude, 'Chai', n, 'Treats', n, 1, n, n
      from made, generate_series(1, ${DEAL_COUNT / 2500}::integer) n`.execute(server.db);
    await sql`analyze deals`.execute(server.db);
    await recountMap(server.services.store);
    places = await server.db
      .selectFrom('deals')
      .select(['latitude', 'longitude', sql`count(*)`.as('count')])
      .where('headline', '=', 'Chai')
      .groupBy(['latitude', 'longitude'])
      .execute();
  }, 120_000);

  async function expectMarkersToAddUp(view) {
    const inView = places
      .filter((place) => place.latitude >= view.south && place.latitude <= view.north)
      .filter((place) => place.longitude >= view.west && place.longitude <= view.east)
      .filter((place) => metresBetween(circle, place) <= circle.distance);
    const { markers } = (await askMap(circle, view)).body;
    expect(inView.length).toBeGreaterThan(0);
    expect({ view, count: total(markers) }).toEqual({ view, count: total(inView) });
    expect(markers.length).toBeLessThanOrEqual(300);
    return markers;
  }

  test("a large screen's markers are at most 300 and add up, at every zoom", async () => {
    expect(total(places)).toBe(DEAL_COUNT);
    let mostMarkers = 0;
    for (let zoom = 0; zoom <= MAX_MAP_ZOOM; zoom++) {
      const reach = Math.min(80, (1000 * 360) / (256 * 2 ** zoom));
      const markers = await expectMarkersToAddUp({
        ...{ south: latitude - reach / 2, north: latitude + reach / 2 },
        ...{ west: longitude - reach, east: longitude + reach, zoom },
      });
      mostMarkers = Math.max(mostMarkers, markers.length);
    }
    expect(mostMarkers).toBeGreaterThan(50);
  }, 60_000);

  test('so are those of a window too large for its zoom', async () => {
    await expectMarkersToAddUp({ ...WORLD, zoom: MAX_MAP_ZOOM });
    await expectMarkersToAddUp({ south: -1.6, west: 36.5, north: -1, east: 37.1, zoom: 19 });
  });
});
