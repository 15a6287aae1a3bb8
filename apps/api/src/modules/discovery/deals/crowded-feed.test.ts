import { DISTANCES_METRES, metresBetween, SORTS, WEEKDAYS } from '@synchronia/domain';
import fc from 'fast-check';
import { sql } from 'kysely';
import { useTestServer } from '../../../testing/test-server';
import { findNearbyPage } from './nearby-query';

const server = useTestServer();
// The second lies on the date line, and the third where the index of positions is seen edge on.
const CITIES = [
  { latitude: -1.28, longitude: 36.8 },
  { latitude: -16.8, longitude: 180 },
  { latitude: 23.8, longitude: 90 },
];
const FILTERS = [
  {},
  { category: 'Treats' },
  { 'price[lte]': 700 },
  { noOfParticipants: 2 },
  { endingSoon: true },
  { openNow: true },
];
const ALL_DAY = WEEKDAYS.map((day) => ({
  day,
  isClosed: false,
  startTime: '00:00',
  endTime: '24:00',
}));
let deals;

beforeAll(async () => {
  await sql`alter table deals disable trigger user`.execute(server.db);
  // Each filter keeps three deals in four, and ranks tie often.
  await sql`
    with made as (
      insert into businesses (name, name_key, service_hours, latitude, longitude)
      select 'Duka', n, case when n % 4 = 0 then '[]' else ${JSON.stringify(ALL_DAY)}::jsonb end,
        latitude + reach * sin(n),
        longitude + reach * cos(n) - case when longitude + reach * cos(n) > 180 then 360 else 0 end
      from jsonb_to_recordset(${JSON.stringify(CITIES)}::jsonb) as city (latitude float8, longitude float8),
        generate_series(1, 250) n, lateral (select 0.06 * (n / 250.0) ^ 2 as reach) spiral
      returning id, latitude, longitude, name_key::integer as n)
    insert into deals (business_id, latitude, longitude, headline, headline_key, category, price,
      participants, price_per_participant, score, ends_at)
    select id, latitude, longitude, 'Chai', k, case when k = 0 then 'Fitness' else 'Treats' end,
      1000, case when k = 1 then 3 else 2 end, 10 * ((n * 7 + k * 31) % 94), (n * 13 + k) % 60,
      case when k <> 2 then now() + n * interval '10 minutes' end
    from made, generate_series(0, 3) k`.execute(server.db);
  await sql`vacuum analyze deals`.execute(server.db);
  deals = await server.db
    .selectFrom('deals')
    .innerJoin('businesses', 'businesses.id', 'businessId')
    .selectAll('deals')
    .select('serviceHours')
    .execute();
});

function bruteForce(circle, query) {
  const rank = (deal) => (query.sort === 'recommended' ? deal.score : deal.pricePerParticipant);
  const bySort = (a, b) =>
    (rank(a) - rank(b) || (a.id < b.id ? -1 : 1)) * (query.sort === 'lowest' ? 1 : -1);
  return deals
    .filter((deal) => metresBetween(circle, deal) <= circle.radiusMetres)
    .map((deal) => ({ ...deal, metres: metresBetween(circle, deal) }))
    .filter(({ category }) => ['All', category].includes(query.category))
    .filter(({ participants }) => participants === (query.noOfParticipants ?? participants))
    .filter(({ pricePerParticipant }) => pricePerParticipant <= (query['price[lte]'] ?? Infinity))
    .filter(({ endsAt }) => !query.endingSoon || endsAt)
    .filter(({ serviceHours }) => !query.openNow || serviceHours.length)
    .sort((a, b) => (query.nearestFirst && a.metres - b.metres) || bySort(a, b))
    .map(({ id }) => id);
}

test.each(CITIES)('past the count cap, pages around %j are those of brute force', async (city) => {
  const orders = [...SORTS.map((sort) => ({ sort })), { sort: 'lowest', nearestFirst: true }];
  for (const radiusMetres of [4500, 6000]) {
    const circle = {
      latitude: city.latitude + 0.004,
      longitude: city.longitude - 0.003,
      radiusMetres,
    };
    for (const choice of FILTERS.flatMap((filter) => orders.map((it) => ({ ...filter, ...it })))) {
      for (const page of [1, 26]) {
        const query = { category: 'All', page, ...choice };
        const all = bruteForce(circle, query);
        const { store } = server.services;
        const { paging, ...found } = await findNearbyPage(store, circle, query);
        const { ids } = await findNearbyPage(store, circle, { ...query, after: paging.next });
        expect({ query, ids }).toEqual({ query, ids: all.slice(20 * page, 20 * (page + 1)) });
        expect({ query, ...found }).toEqual({
          query,
          count: page === 1 ? 501 : 521,
          ids: all.slice(20 * (page - 1), 20 * page),
        });
      }
    }
  }
});

test('so are the first two pages from any point, at any radius, under any mix of filters', async () => {
  const degrees = fc.noBias(fc.integer({ min: -120, max: 120 })).map((n) => n / 1000);
  const asked = fc.record({
    city: fc.constantFrom(...CITIES),
    north: degrees,
    west: degrees.map(Math.abs),
    radiusMetres: fc.constantFrom(...DISTANCES_METRES),
    filters: fc.subarray(FILTERS, { maxLength: 2 }),
    sort: fc.constantFrom(...SORTS),
    nearestFirst: fc.boolean(),
  });
  const { store } = server.services;
  const holds = async ({ city, north, west, radiusMetres, filters, ...order }) => {
    const circle = {
      latitude: city.latitude + north,
      longitude: city.longitude - west,
      radiusMetres,
    };
    const query = Object.assign({ category: 'All', page: 1 }, order, ...filters);
    const all = bruteForce(circle, query);
    const { ids, count, paging } = await findNearbyPage(store, circle, query);
    expect({ ids, count }).toEqual({ ids: all.slice(0, 20), count: Math.min(all.length, 501) });
    if (!paging.next) return;
    const next = await findNearbyPage(store, circle, { ...query, after: paging.next });
    expect(next.ids).toEqual(all.slice(20, 40));
  };
  await fc.assert(fc.asyncProperty(asked, holds), { seed: 17, numRuns: 100 });
});
