import type { DealListQuery } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../database/store';

// Each of these is SQL about a row of `deals`, under that name.

/** A shopper may open it: it has started and is not hidden, although it may have ended since. */
export const isVisible = ({ clock, showDemo }: Store) => sql<boolean>`(
  deals.hidden_at is null and (deals.starts_at is null or deals.starts_at <= ${clock()})
  and ${showDemo ? sql`true` : sql`not deals.is_demo`})`;

export const isUnended = ({ clock }: Store) => sql<boolean>`(
  deals.ended_at is null and (deals.ends_at is null or deals.ends_at >= ${clock()}))`;

export const isOnOffer = (store: Store) =>
  sql<boolean>`(${isVisible(store)} and ${isUnended(store)})`;

export function matchesFilters(query: DealListQuery) {
  const { category, noOfParticipants, 'price[lte]': maxPrice } = query;
  const conditions = [sql`true`];
  if (category !== 'All') conditions.push(sql`deals.category = ${category}`);
  if (noOfParticipants) conditions.push(sql`deals.participants = ${noOfParticipants}`);
  if (maxPrice) conditions.push(sql`deals.price_per_participant <= ${maxPrice}`);
  return sql<boolean>`(${sql.join(conditions, sql` and `)})`;
}

/** The column and direction of each sort. Ties break by id, in the same direction. */
export const DEAL_ORDERS = {
  recommended: { column: 'deals.score', direction: 'desc' },
  highest: { column: 'deals.pricePerParticipant', direction: 'desc' },
  lowest: { column: 'deals.pricePerParticipant', direction: 'asc' },
} as const;
