import { type DealListQuery, ENDING_SOON_HOURS, type FeedQuery } from '@synchronia/domain';
import { sql } from 'kysely';
import { unseen } from '../../platform/database/prepared-statements';
import type { Store } from '../../platform/database/store';
import { isOpen } from './open-condition';
import { type Circle, circleVector } from '../geo/grid';

const HOUR_MS = 3_600_000;

type Filters = Omit<DealListQuery, 'page' | 'sort'>;

// Each of these is SQL about a row of `deals`, under that name.

/** It has started and is not hidden, although it may have ended since. */
export const isShown = ({ clock }: Store) => sql<boolean>`(
  deals.hidden_at is null and (deals.starts_at is null or deals.starts_at <= ${unseen(clock(), 'timestamptz')}))`;

/** A shopper may open it. */
export const isVisible = (store: Store) =>
  store.showDemo ? isShown(store) : sql<boolean>`(${isShown(store)} and not deals.is_demo)`;

/** For what a holder still sees of a hidden deal, whose pictures may be why it is hidden. */
export const shownImages = sql<
  string[]
>`case when deals.hidden_at is null then deals.images else '[]' end`;

export const isUnended = ({ clock }: Store) => sql<boolean>`(
  deals.ended_at is null and (deals.ends_at is null or deals.ends_at >= ${unseen(clock(), 'timestamptz')}))`;

export const isOnOffer = (store: Store) =>
  sql<boolean>`(${isVisible(store)} and ${isUnended(store)})`;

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

/** What the feed and its map both show of a circle. */
export function isInFeed(
  store: Store,
  circle: Circle,
  query: Filters & Pick<FeedQuery, 'openNow' | 'endingSoon'>,
) {
  const now = store.clock();
  const conditions = [isInCircle(circle), isOnOffer(store), matchesFilters(query)];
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
