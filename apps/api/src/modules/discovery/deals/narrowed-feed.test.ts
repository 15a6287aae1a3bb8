import { isOpenAt, listNearbyDeals, metresBetween, SORTS, WEEKDAYS } from '@synchronia/domain';
import fc from 'fast-check';
import { addCrowd } from '../../../testing/crowd';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { filterValues, isOpen, isOpenAtMinute } from './feed-conditions';

const server = useTestServer();
const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const CENTRE = { latitude: -0.08, longitude: 37.12 };
const TIMES = ['00:00', '02:00', '08:30', '12:00', '17:00', '23:59'];
const deals = [];
let shopper;

const span = fc.record({
  day: fc.constantFrom(...WEEKDAYS),
  isClosed: fc.constant(false),
  startTime: fc.constantFrom(...TIMES),
  endTime: fc.constantFrom(...TIMES, '24:00'),
});
const closedDay = span.map(({ day }) => ({ day, isClosed: true, startTime: '', endTime: '' }));
const offset = fc.noBias(fc.integer({ min: -1000, max: 1000 })).map((n) => 0.3 * (n / 1000) ** 3);
const shop = fc.record({
  latitude: offset.map((degrees) => CENTRE.latitude + degrees),
  longitude: offset.map((degrees) => CENTRE.longitude + degrees),
  hours: fc.array(fc.oneof(span, span, closedDay), { maxLength: 10 }),
});

beforeAll(async () => {
  [shopper] = await addCrowd(server, 1);
  // A Saturday morning, well away from the times at which these shops open and close.
  const now = +new Date('2031-03-15T10:00:00+03:00');
  server.advanceClock(now - Date.now());
  const shops = fc.sample(shop, { seed: 6, numRuns: 40 });
  shops[0].hours = [];
  for (const { hours, ...place } of shops) {
    const business = await addBusiness(server.db, {
      ...place,
      serviceHours: JSON.stringify(hours),
    });
    for (let copy = 0; copy < 3; copy++) {
      const n = deals.length;
      const hoursLeft = [null, 1, 71.5, 72.5][n % 4];
      const endsAt = hoursLeft && new Date(now + hoursLeft * HOUR_MS);
      const fields = { endsAt, price: 100 * (n % 7), score: n % 5 };
      deals.push({ ...(await addDeal(server.db, business, fields)), hours, hoursLeft });
    }
  }
});

test.each([
  ['listed hours', isOpen],
  ['stored minutes', (instant) => isOpenAtMinute(filterValues({}, instant))],
])(
  '%s agree with isOpenAt at, and a minute before, every opening and closing',
  async (_, isOpenThen) => {
    const instants = [0, 1, 2, 3, 4, 5, 6].flatMap((day) =>
      TIMES.map((time) => +new Date(`2031-03-1${day}T${time}:00+03:00`)).flatMap((ms) => [
        new Date(ms),
        new Date(ms - MINUTE_MS),
      ]),
    );
    let openCount = 0;
    for (const instant of instants) {
      const rows = await server.db
        .selectFrom('businesses')
        .select('id')
        .where(isOpenThen(instant))
        .execute();
      const open = deals.filter(({ hours }) => isOpenAt(hours, instant));
      expect({ instant, ids: new Set(rows.map(({ id }) => id)) }).toEqual({
        instant,
        ids: new Set(open.map(({ businessId }) => businessId)),
      });
      openCount += rows.length;
    }
    expect(openCount).toBeGreaterThan(instants.length);
  },
);

function bruteForce(distance, query) {
  const rank = (deal) => (query.sort === 'recommended' ? deal.score : deal.pricePerParticipant);
  const bySort = (a, b) =>
    (rank(a) - rank(b) || (a.id < b.id ? -1 : 1)) * (query.sort === 'lowest' ? 1 : -1);
  const metresTo = (deal) => metresBetween(CENTRE, deal);
  return deals
    .filter((deal) => metresTo(deal) <= distance)
    .filter((deal) => !query.openNow || isOpenAt(deal.hours, server.services.store.clock()))
    .filter((deal) => !query.endingSoon || [1, 71.5].includes(deal.hoursLeft))
    .sort((a, b) => (query.nearestFirst && metresTo(a) - metresTo(b)) || bySort(a, b))
    .map(({ id }) => id);
}

test('every mix of open now, ending soon and nearest first pages as brute force does', async () => {
  let shownCount = 0;
  for (let mix = 0; mix < 24; mix++) {
    const [openNow, endingSoon, nearestFirst] = [1, 2, 4].map((bit) => Boolean(mix & bit));
    const query = { openNow, endingSoon, nearestFirst, sort: SORTS[mix % 3] };
    const distance = [3000, 12_000, 50_000][mix >> 3];
    const shown = [];
    for (let page = 1, totalPages = 1; page <= totalPages; page++) {
      const request = { params: { ...CENTRE, distance }, query: { ...query, page } };
      const { body } = await shopper.call(listNearbyDeals, request);
      const ids = body.deals.map(({ _id }) => _id);
      shown.push(...(query.sort === 'recommended' && !nearestFirst ? ids.reverse() : ids));
      totalPages = body.totalPages;
    }
    expect({ query, distance, shown }).toEqual({
      query,
      distance,
      shown: bruteForce(distance, query),
    });
    shownCount += shown.length;
  }
  expect(shownCount).toBeGreaterThan(400);
});
