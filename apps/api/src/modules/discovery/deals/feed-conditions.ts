import {
  type DealListQuery,
  ENDING_SOON_HOURS,
  type FeedQuery,
  nairobiWallTime,
  nairobiWeekday,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { unseen } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import { isOnOffer } from '../../catalogue';
import { type Circle, circleVector } from '../../geo';

const HOUR_MS = 3_600_000;

type Filters = Omit<DealListQuery, 'page' | 'sort'>;

// Each of these is SQL about a row of `deals`, under that name.

/** Grows as the deal gets nearer to the circle's centre. */
export function closenessTo(circle: Circle) {
  const { x, y, z } = circleVector(circle);
  return sql<number>`(deals.x * ${x} + deals.y * ${y} + deals.z * ${z})`;
}

export const isInCircle = (circle: Circle) =>
  sql<boolean>`(${closenessTo(circle)} >= ${circleVector(circle).minDot})`;

export function matchesFilters(query: Filters) {
  const { category, noOfParticipants, 'price[lte]': maxPrice } = query;
  const conditions = [sql`true`];
  if (category !== 'All') conditions.push(sql`deals.category = ${unseen(category, 'text')}`);
  // Written out, so that a prepared plan can tell whether the indexes of group deals apply.
  if (noOfParticipants) conditions.push(sql`deals.participants = ${sql.lit(noOfParticipants)}`);
  if (maxPrice) conditions.push(sql`deals.price_per_participant <= ${unseen(maxPrice, 'numeric')}`);
  return sql<boolean>`(${sql.join(conditions, sql` and `)})`;
}

type FeedFilters = Filters & Pick<FeedQuery, 'openNow' | 'endingSoon'>;

/** What the feed and its map both show of a circle. */
export const isInFeed = (store: Store, circle: Circle, query: FeedFilters) =>
  sql<boolean>`(${isInCircle(circle)} and ${isOnOffer(store)} and ${passesFilters(store, query)})`;

export function passesFilters(store: Store, query: FeedFilters) {
  const now = store.clock();
  const conditions = [matchesFilters(query)];
  if (query.endingSoon) {
    const soon = new Date(+now + ENDING_SOON_HOURS * HOUR_MS);
    conditions.push(sql`deals.ends_at <= ${unseen(soon, 'timestamptz')}`);
  }
  if (query.openNow) {
    conditions.push(sql`exists (
      select from businesses where businesses.id = deals.business_id and ${isOpen(now)})`);
  }
  return sql<boolean>`(${sql.join(conditions, sql` and `)})`;
}

/** The column and direction of each sort. Ties break by id, in the same direction. */
export const DEAL_ORDERS = {
  recommended: { column: 'deals.score', direction: 'desc' },
  highest: { column: 'deals.pricePerParticipant', direction: 'desc' },
  lowest: { column: 'deals.pricePerParticipant', direction: 'asc' },
} as const;

/** It comes after the deal with this rank and id. */
export function isRankedAfter(sort: keyof typeof DEAL_ORDERS, rank: number, id: string) {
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

/** The domain's `isOpenAt`, as SQL about a row of `businesses`. Unknown hours are not open. */
export function isOpen(instant: Date, column = 'businesses.service_hours') {
  const clock = JSON.stringify({
    today: nairobiWeekday(instant),
    yesterday: nairobiWeekday(new Date(+instant - DAY_MS)),
    time: nairobiWallTime(instant).toISOString().slice(11, 16),
  });
  return sql<boolean>`jsonb_path_exists(
    ${sql.ref(column)}, ${OPEN_SPANS}::jsonpath, ${clock}::jsonb)`;
}
