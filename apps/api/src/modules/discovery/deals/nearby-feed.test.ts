import { readFileSync } from 'node:fs';
import { CATEGORIES, listNearbyDeals, SORTS } from '@synchronia/domain';
import { describeWithOutsideData, outsideData } from '@synchronia/testing';
import fc from 'fast-check';
import { OPERATOR } from '../../../platform/actor';
import { signUpShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal, importSheetRows } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { importFile } from '../../sheets/import-file';

const server = useTestServer();
const DAY_MS = 86_400_000;
let shopper;

beforeAll(async () => void (shopper = await signUpShopper(server)));

const clearStock = () => server.db.deleteFrom('businesses').execute();
const storedDeals = () => server.db.selectFrom('deals').selectAll().execute();
const getPage = async (params, query) =>
  (await shopper.call(listNearbyDeals, { params, query })).body;

/** Written apart from the product's own distance, so that the two cannot share a fault. */
function haversineMetres(a, b) {
  const [north1, north2, east] = [a.latitude, b.latitude, b.longitude - a.longitude].map(
    (degrees) => (degrees / 180) * Math.PI,
  );
  const h =
    Math.sin((north2 - north1) / 2) ** 2 +
    Math.cos(north1) * Math.cos(north2) * Math.sin(east / 2) ** 2;
  return 2 * 6_371_008.8 * Math.atan2(Math.sqrt(h), Math.sqrt(1 - h));
}

async function expectFeedToMatchBruteForce(deals, circle, query) {
  const rank = (deal) => (query.sort === 'recommended' ? deal.score : deal.pricePerParticipant);
  const expected = deals
    .filter((deal) => haversineMetres(circle, deal) <= circle.distance)
    .filter((deal) => deal.category === (query.category ?? deal.category))
    .filter((deal) => deal.participants === (query.noOfParticipants ?? deal.participants))
    .filter((deal) => deal.pricePerParticipant <= (query['price[lte]'] ?? Infinity))
    .sort(
      (a, b) => (rank(a) - rank(b) || (a.id < b.id ? -1 : 1)) * (query.sort === 'lowest' ? 1 : -1),
    )
    .map(({ id }) => id);

  const shown = [];
  for (let page = 1, totalPages = 1; page <= totalPages; page++) {
    const answer = await getPage(circle, { ...query, page });
    const ids = answer.deals.map(({ _id }) => _id);
    shown.push(...(query.sort === 'recommended' ? ids.reverse() : ids));
    totalPages = answer.totalPages;
  }
  expect({ query, ids: shown }).toEqual({ query, ids: expected });
  return shown.length;
}

const offer = (n, place) => ({
  row: n + 2,
  cells: {
    ...{ business: place.name, latitude: `${place.latitude}`, longitude: `${place.longitude}` },
    ...{ deal: `Offer ${n}`, category: CATEGORIES[n % 10], price: `${1000 * (1 + (n % 47))}` },
    ...(n % 3 === 0 && {
      participants: `${2 + (n % 4)}`,
      price_per_participant: `${100 * (n % 7)}`,
    }),
    regular_price: `${50_000 + 1000 * (n % 13)}`,
  },
});

describeWithOutsideData("Kenya's hotels", () => {
  const file = outsideData('places/osm-kenya-hotels.json');
  const CITIES = {
    Nairobi: { latitude: -1.286389, longitude: 36.817223 },
    Mombasa: { latitude: -4.0547, longitude: 39.6636 },
  };
  const FILTERS = [
    {},
    { category: 'Wellness' },
    { 'price[lte]': 6000 },
    { noOfParticipants: 1 },
    { noOfParticipants: 4 },
    { category: 'Fitness', 'price[lte]': 24_000, noOfParticipants: 1 },
  ];
  let places, offers, deals;

  beforeAll(async () => {
    places = await importFile(async () => server.services, OPERATOR, file);
    const hotels = await server.db
      .selectFrom('businesses')
      .selectAll()
      .orderBy('latitude')
      .orderBy('longitude')
      .orderBy('name')
      .execute();
    offers = await importSheetRows(
      server.services,
      hotels.map((hotel, n) => offer(n, hotel)),
    );
    deals = await storedDeals();
  });
  afterAll(clearStock);

  test('become 1,974 businesses that each take a deal, and the unnamed rows are listed', () => {
    const unnamed = JSON.parse(readFileSync(file, 'utf8')).flatMap(({ metadata }, index) =>
      metadata.name ? [] : { row: index + 1, reason: 'the place has no name tag' },
    );
    expect(unnamed).toHaveLength(92);
    expect(places).toMatchObject({ businesses: { created: 1974 }, rejected: unnamed });
    expect(offers).toMatchObject({ businesses: { unchanged: 1974 }, deals: { created: 1974 } });
  });

  test('are unchanged by a second import', async () => {
    const { businesses } = await importFile(async () => server.services, OPERATOR, file);
    expect(businesses).toEqual({ created: 0, updated: 0, unchanged: 1974 });
  });

  test.each(Object.keys(CITIES).flatMap((city) => [1, 6, 50].map((km) => [km, city])))(
    'within %d km of %s page as brute force finds them, under every filter and sort',
    async (km, city) => {
      const circle = { ...CITIES[city], distance: km * 1000 };
      let shownCount = 0;
      for (const query of FILTERS.flatMap((filter) => SORTS.map((sort) => ({ ...filter, sort })))) {
        shownCount += await expectFeedToMatchBruteForce(deals, circle, query);
      }
      expect(shownCount).toBeGreaterThan(0);
    },
  );
});

test('random circles match brute force, also on cell edges and across the equator', async () => {
  const onEdges = (degrees, count) =>
    fc
      .tuple(fc.integer({ min: -count, max: count }), fc.constantFrom(0, 1e-7, -1e-7))
      .map(([step, nudge]) => step * degrees + nudge);
  const anywhere = fc.noBias(fc.integer({ min: -400_000, max: 400_000 })).map((n) => n / 1e6);
  const near = (degrees) =>
    fc
      .oneof(anywhere, onEdges(0.02, 5), onEdges(0.16, 2))
      .map((offset) => +(degrees + offset).toFixed(7));
  // Both grids have an edge at 0.08° south and at 37.12° east.
  const point = fc.record({ latitude: near(-0.08), longitude: near(37.12) });
  const rows = fc
    .sample(point, { seed: 7, numRuns: 200 })
    .map((position, n) => offer(n, { name: `Duka ${n}`, ...position }));
  expect((await importSheetRows(server.services, rows)).deals.created).toBe(200);
  const deals = await storedDeals();

  let shownCount = 0;
  const distances = fc.oneof(
    fc.integer({ min: 1, max: 12_000 }),
    fc.constantFrom(12_000, 12_001, 25_000, 40_000),
  );
  await fc.assert(
    fc.asyncProperty(
      point,
      distances,
      fc.constantFrom(...SORTS),
      async (centre, distance, sort) => {
        shownCount += await expectFeedToMatchBruteForce(deals, { ...centre, distance }, { sort });
      },
    ),
    { seed: 2031, numRuns: 50 },
  );
  expect(shownCount).toBeGreaterThan(500);
});

test('totalPages stays ahead past 500 deals, and a page past the end is empty', async () => {
  const place = { latitude: 3.1, longitude: 35.6 };
  const rows = Array.from({ length: 565 }, (_, n) => offer(n, { name: 'Soko', ...place }));
  const circle = { ...place, distance: 1000 };
  await importSheetRows(server.services, rows.slice(0, 500));
  expect((await getPage(circle, { page: 1 })).totalPages).toBe(25);

  await importSheetRows(server.services, rows);
  for (const page of [1, 25, 26, 28]) {
    expect((await getPage(circle, { page })).totalPages).toBeGreaterThan(Math.max(25, page));
  }
  expect(await getPage(circle, { page: 29 })).toMatchObject({
    totalPages: 29,
    deals: { length: 5 },
  });
  expect(await getPage(circle, { page: 30 })).toMatchObject({ totalPages: 29, deals: [] });
});

test('a deal shows only between its start and its end', async () => {
  const place = { latitude: 1.75, longitude: 40.06 };
  const business = await addBusiness(server.db, place);
  const inDays = (days) => new Date(Date.now() + days * DAY_MS);
  await addDeal(server.db, business, { headline: 'Past', endsAt: inDays(-1) });
  await addDeal(server.db, business, { headline: 'Withdrawn', endedAt: inDays(-1) });
  await addDeal(server.db, business, { headline: 'Today', endsAt: inDays(1) });
  await addDeal(server.db, business, { headline: 'Soon', startsAt: inDays(1) });
  const headlines = async () =>
    (await getPage({ ...place, distance: 1000 }, {})).deals.map(({ adTitle }) => adTitle);

  expect(await headlines()).toEqual(['Today']);
  server.advanceClock(2 * DAY_MS);
  expect(await headlines()).toEqual(['Soon']);
});
