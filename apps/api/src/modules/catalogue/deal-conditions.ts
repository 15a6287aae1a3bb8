import { sql } from 'kysely';
import { unseen } from '../../platform/database/prepared-statements';
import type { Store } from '../../platform/database/store';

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
