import { sql } from 'kysely';
import { unseen } from '../../platform/database/prepared-statements';
import type { Store } from '../../platform/database/store';

/**
 * SQL about a row of that table: it is not a draft of the running import. Every list needs this.
 * The planner has no statistics for a `coalesce`, and so rightly takes it to pass nearly all rows.
 */
export const isPublished = (table: 'deals' | 'businesses') =>
  sql<boolean>`(coalesce(${sql.raw(table)}.import_id, 0) <> (
    select coalesce(max(id), -1) from imports where not is_published))`;

const isInStock = ({ showDemo }: Store, table: 'deals' | 'businesses') =>
  showDemo
    ? isPublished(table)
    : sql<boolean>`(${isPublished(table)} and not ${sql.raw(table)}.is_demo)`;

/** SQL about a row of `businesses`: shoppers may see it. */
export const isVisibleBusiness = (store: Store) => isInStock(store, 'businesses');

// Each of the rest is SQL about a row of `deals`, under that name.

/** It has started and is not hidden, although it may have ended since. */
export const isShown = ({ clock }: Store) => sql<boolean>`(
  deals.hidden_at is null and (deals.starts_at is null or deals.starts_at <= ${unseen(clock(), 'timestamptz')}))`;

/** A shopper may open it. */
export const isVisible = (store: Store) =>
  sql<boolean>`(${isShown(store)} and ${isInStock(store, 'deals')})`;

/** For what a holder still sees of a hidden deal, whose pictures may be why it is hidden. */
export const shownImages = sql<
  string[]
>`case when deals.hidden_at is null then deals.images else '[]' end`;

export const isUnended = ({ clock }: Store) => sql<boolean>`(
  deals.ended_at is null and (deals.ends_at is null or deals.ends_at >= ${unseen(clock(), 'timestamptz')}))`;

export const isOnOffer = (store: Store) =>
  sql<boolean>`(${isVisible(store)} and ${isUnended(store)})`;
