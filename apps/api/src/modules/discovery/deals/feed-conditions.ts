import {
  type DealListQuery,
  ENDING_SOON_HOURS,
  type FeedQuery,
  nairobiWallTime,
  nairobiWeekday,
  WEEKDAYS,
} from '@synchronia/domain';
import { sql } from 'kysely';
import type { Slots } from '../../../platform/database/kept-query';
import { unseen } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import { type Circle, circleVector } from '../../geo';

const HOUR_MS = 3_600_000;

type Filters = Omit<DealListQuery, 'page' | 'sort'>;
type FeedFilters = Filters & Pick<FeedQuery, 'openNow' | 'endingSoon'>;
type Given<Values> = Values | Slots<Values>;
export type Vector = ReturnType<typeof circleVector>;

/** Which filters are on. That alone decides their SQL. */
export const filtersOn = (query: Filters & Partial<FeedFilters>) => ({
  category: query.category !== 'All',
  solo: query.noOfParticipants === 1,
  group: query.noOfParticipants > 1,
  maxPrice: !!query['price[lte]'],
  endingSoon: !!query.endingSoon,
  openNow: !!query.openNow,
});
export type FiltersOn = ReturnType<typeof filtersOn>;

export function filterValues(query: Filters, now: Date) {
  const wall = nairobiWallTime(now);
  const hourOfWeek = WEEKDAYS.indexOf(nairobiWeekday(now)) * 24 + wall.getUTCHours();
  return {
    category: query.category,
    participants: query.noOfParticipants,
    maxPrice: query['price[lte]'],
    soon: new Date(+now + ENDING_SOON_HOURS * HOUR_MS),
    minuteOfWeek: hourOfWeek * 60 + wall.getUTCMinutes(),
  };
}
export type FilterValues = ReturnType<typeof filterValues>;

/** SQL about a row of `businesses`. Unknown hours are not open. */
export const isOpenAtMinute = ({ minuteOfWeek }: Given<FilterValues>) =>
  sql<boolean>`businesses.open_minutes @> ${unseen(minuteOfWeek, 'integer')}`;

// Each of the rest is SQL about a row of `deals`, under that name.

/** Grows as the deal gets nearer to the circle's centre. */
export const closenessTo = ({ x, y, z }: Given<Vector>) =>
  sql<number>`(deals.x * ${x} + deals.y * ${y} + deals.z * ${z})`;

export const isWithin = (vector: Given<Vector>) =>
  sql<boolean>`(${closenessTo(vector)} >= ${vector.minDot})`;

export const isInCircle = (circle: Circle) => isWithin(circleVector(circle));

export function passes(on: FiltersOn, values: Given<FilterValues>) {
  const conditions = [
    sql`true`,
    on.category && sql`deals.category = ${unseen(values.category, 'text')}`,
    on.solo && sql`deals.participants = 1`,
    // So that a prepared plan can tell that the indexes of group deals apply.
    on.group &&
      sql`deals.participants > 1 and deals.participants = ${unseen(values.participants, 'smallint')}`,
    on.maxPrice && sql`deals.price_per_participant <= ${unseen(values.maxPrice, 'numeric')}`,
    on.endingSoon && sql`deals.ends_at <= ${unseen(values.soon, 'timestamptz')}`,
    on.openNow &&
      sql`exists (select from businesses
        where businesses.id = deals.business_id and ${isOpenAtMinute(values)} offset 0)`,
  ];
  return sql<boolean>`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}

export const matchesFilters = (query: Filters) =>
  passes(
    { ...filtersOn(query), endingSoon: false, openNow: false },
    filterValues(query, new Date()),
  );

export const passesFilters = (store: Store, query: FeedFilters) =>
  passes(filtersOn(query), filterValues(query, store.clock()));

/** The column and direction of each sort. Ties break by id, in the same direction. */
export const DEAL_ORDERS = {
  recommended: { column: 'deals.score', direction: 'desc' },
  highest: { column: 'deals.pricePerParticipant', direction: 'desc' },
  lowest: { column: 'deals.pricePerParticipant', direction: 'asc' },
} as const;

/** It comes after the deal with this rank and id. */
export function isRankedAfter(sort: keyof typeof DEAL_ORDERS, rank: unknown, id: unknown) {
  const { column, direction } = DEAL_ORDERS[sort];
  const bound = unseen(rank, sort === 'recommended' ? 'bigint' : 'numeric');
  return sql<boolean>`(${sql.ref(column)}, deals.id) ${sql.raw(direction === 'desc' ? '<' : '>')} (${bound}, ${unseen(id, 'text')})`;
}

/** What a cursor holds as a deal's rank. */
export const rankKind = (sort: keyof typeof DEAL_ORDERS) =>
  sort === 'recommended' ? 'integer' : 'number';

const DAY_MS = 86_400_000;

// Times are `HH:mm`, so they compare as text. An end at or before the start is on the next day.
const OPEN_SPANS = `$[*] ? (@.isClosed == false && (
  (@.day == $today && @.startTime <= $time && (@.endTime > $time || @.endTime <= @.startTime))
  || (@.day == $yesterday && @.endTime <= @.startTime && @.endTime > $time)))`;

/** The domain's `isOpenAt`, as SQL. It can also read a deal's `valid`, which has no stored minutes. */
export function isOpen(instant: Date, column = 'businesses.service_hours') {
  const clock = JSON.stringify({
    today: nairobiWeekday(instant),
    yesterday: nairobiWeekday(new Date(+instant - DAY_MS)),
    time: nairobiWallTime(instant).toISOString().slice(11, 16),
  });
  return sql<boolean>`jsonb_path_exists(
    ${sql.ref(column)}, ${OPEN_SPANS}::jsonpath, ${clock}::jsonb)`;
}
