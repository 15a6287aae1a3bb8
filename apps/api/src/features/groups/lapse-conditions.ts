import { sql } from 'kysely';
import type { Store } from '../../database/store';
import { isUnended } from '../deals/deal-conditions';

// SQL about a group or a voucher that is joined to its row of `deals`. Reads use it, so what has
// run out reads as such at once, whether or not a job has yet written that down.

type Table = 'groups' | 'vouchers';

export const lastMoment = (table: Table) =>
  sql<Date>`least(${sql.ref(`${table}.endsAt`)}, deals.ends_at, deals.ended_at)`;

const hasRunOut = (store: Store, table: Table) =>
  sql<boolean>`(${sql.ref(`${table}.endsAt`)} <= ${store.clock()} or not ${isUnended(store)})`;

export const memberCount = sql<number>`(select count(*) from group_members where group_id = groups.id)`;

/** A group is left with no members when the last one leaves, or deletes their account. */
export const groupStatus = (store: Store) => sql<'open' | 'complete' | 'expired' | 'cancelled'>`case
  when not groups.is_open then groups.status
  when ${memberCount} = 0 then 'cancelled'
  when ${hasRunOut(store, 'groups')} then 'expired'
  else 'open' end`;

export const voucherStatus = (store: Store) => sql<
  'active' | 'redeemed' | 'expired' | 'cancelled'
>`case
  when vouchers.status <> 'active' then vouchers.status
  when vouchers.user_id is null then 'cancelled'
  when ${hasRunOut(store, 'vouchers')} then 'expired'
  else 'active' end`;
