import {
  type Area,
  DEFAULT_FILTERS,
  getMarketWeek,
  type MarketWeek,
  metresBetween,
  nairobiDay,
  nearestTo,
  startOfNairobiDay,
} from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import { isOnOffer } from '../../catalogue';
import { findCentresWithDeals, findEmptySearches } from '../../discovery';
import { AREAS } from '../../geo';

const DAY_MS = 86_400_000;
const WEEK_DAYS = 7;
const LISTED = 20;
const NEAR_AREA_METRES = 50_000;

type Measure = keyof MarketWeek['totals'];

/** Each day of the last two weeks, today last. */
async function countByDay({ db, clock, showDemo }: Store) {
  const days = Array.from({ length: 2 * WEEK_DAYS }, (_, index) =>
    nairobiDay(new Date(+clock() - (2 * WEEK_DAYS - 1 - index) * DAY_MS)),
  );
  const start = startOfNairobiDay(days[0] ?? '');
  const tally = (measure: Measure, moment: string, source: string) => sql`
    select ${measure}::text as measure,
      floor(extract(epoch from ${sql.raw(moment)} - ${start}::timestamptz) / 86400)::integer as index,
      count(*)
    from ${sql.raw(source)} where ${sql.raw(moment)} >= ${start} and (${showDemo} or not is_demo)
    group by 2`;
  const vouchers = 'vouchers join deals on deals.id = deal_id';
  const { rows } = await sql<{ measure: Measure; index: number; count: number }>`
    ${tally('signUps', 'created_at', 'users')}
    union all ${tally('claims', 'vouchers.created_at', vouchers)}
    union all ${tally('redemptions', 'redeemed_at', vouchers)}`.execute(db);
  return days.map((day, index) => {
    const of = (measure: Measure) =>
      rows.find((row) => row.measure === measure && row.index === index)?.count ?? 0;
    return { day, signUps: of('signUps'), claims: of('claims'), redemptions: of('redemptions') };
  });
}

function totalOf(days: MarketWeek['days']) {
  const of = (measure: Measure) => days.reduce((sum, day) => sum + day[measure], 0);
  return { signUps: of('signUps'), claims: of('claims'), redemptions: of('redemptions') };
}

/** Where people have used the app since `since`, and its feed is empty at the default distance. */
async function findUnservedAreas(store: Store, since: Date) {
  const { rows: spots } = await sql<{ latitude: number; longitude: number; count: number }>`
    select avg(latitude) as latitude, avg(longitude) as longitude, count(*) from users
    where spot is not null and last_active_at >= ${since} and disabled_at is null
      and (${store.showDemo} or not is_demo)
    group by spot`.execute(store.db);
  const shoppers = new Map<Area, number>();
  for (const spot of spots) {
    const area = nearestTo(spot, AREAS);
    if (!area || metresBetween(spot, area) > NEAR_AREA_METRES) continue;
    shoppers.set(area, (shoppers.get(area) ?? 0) + spot.count);
  }
  const served = await findCentresWithDeals(
    store,
    [...shoppers.keys()],
    DEFAULT_FILTERS.distanceMetres,
  );
  return [...shoppers]
    .filter(([area]) => !served.has(area))
    .map(([{ name, county }, count]) => ({ name, county, shoppers: count }))
    .sort((a, b) => b.shoppers - a.shoppers || a.name.localeCompare(b.name))
    .slice(0, LISTED);
}

export function marketWeekRoutes(route: Route, { store }: Services) {
  route(getMarketWeek, async () => {
    const fortnight = await countByDay(store);
    const days = fortnight.slice(WEEK_DAYS);
    const firstDay = days[0]?.day ?? '';
    const { liveDeals } = await store.db
      .selectFrom('deals')
      .select(({ fn }) => fn.countAll<number>().as('liveDeals'))
      .where(isOnOffer(store))
      .executeTakeFirstOrThrow();
    return {
      days,
      totals: totalOf(days),
      weekBefore: totalOf(fortnight.slice(0, WEEK_DAYS)),
      liveDeals,
      emptySearches: await findEmptySearches(store, firstDay, LISTED),
      unservedAreas: await findUnservedAreas(store, startOfNairobiDay(firstDay)),
    };
  });
}
