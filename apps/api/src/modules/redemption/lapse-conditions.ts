import type { Group, Voucher } from '@synchronia/domain';
import { type Expression, sql } from 'kysely';
import { unseen } from '../../platform/database/prepared-statements';
import type { Store } from '../../platform/database/store';
import { isShown, isUnended } from '../catalogue';

// SQL about a group or a voucher that is joined to its row of `deals`. Reads use it, so what has
// run out reads as such at once, whether or not a job has yet written that down.

const now = ({ clock }: Store) => unseen(clock(), 'timestamptz');

const dealStoppedAt = sql`least(deals.ends_at, deals.ended_at, deals.hidden_at)`;

export const groupEndsAt = sql<Date>`case
  when groups.is_open then least(groups.ends_at, ${dealStoppedAt}) else groups.ends_at end`;

export const memberCount = sql<number>`(select count(*) from group_members where group_id = groups.id)`;

/** An order of `group_members`. Whoever has sat longest is the starter. */
export const starterFirst = sql`group_members.arrival, group_members.joined_at, group_members.seat`;

/** Null while it can still fill, and once it has. The last member may leave, or delete their account. */
export const groupCause = (store: Store) => sql<Group['cause']>`case
  when not groups.is_open then groups.cause
  when ${memberCount} = 0 then 'empty'
  when groups.ends_at <= ${now(store)} and groups.ends_at < coalesce(${dealStoppedAt}, 'infinity') then 'time'
  when not ${isShown(store)} then 'deal-hidden'
  when groups.ends_at <= ${now(store)} or not ${isUnended(store)} then 'deal-ended' end`;

export const groupStatus = (store: Store) => sql<Group['status']>`case
  when not groups.is_open then groups.status
  else case coalesce(${groupCause(store)}, '')
    when '' then 'open' when 'empty' then 'cancelled' else 'expired' end end`;

export const isOpenGroup = (store: Store) =>
  sql<boolean>`(groups.is_open and ${groupCause(store)} is null)`;

/** Nothing that happens to its deal comes into it. */
export const voucherStatus = (store: Store) => sql<Voucher['status']>`case
  when vouchers.status <> 'active' then vouchers.status
  when vouchers.user_id is null then 'cancelled'
  when vouchers.ends_at <= ${now(store)} then 'expired'
  else 'active' end`;

// These are about a row of `deals` alone.

const unitsGiven = (store: Store) => sql`(
  select count(*) from vouchers
  where deal_id = deals.id and status in ('active', 'redeemed')
    and ${voucherStatus(store)} in ('active', 'redeemed'))`;

const openGroups = (store: Store) => sql`groups where deal_id = deals.id and ${isOpenGroup(store)}`;

/** About a row of `groups`: its empty seats still count against the stock. */
export const holdsEmptySeats = (store: Store) =>
  sql<boolean>`coalesce(groups.holds_until > ${now(store)}, true)`;

export const unitsHeld = (store: Store) => sql`(
  select coalesce(sum(case when ${holdsEmptySeats(store)} then groups.seats else ${memberCount} end), 0)
  from ${openGroups(store)})`;

/** Null for a deal with no limit. */
export const stockLeft = (store: Store) => sql<number | null>`case when deals.stock is not null then
  greatest(0, deals.stock - ${unitsGiven(store)} - ${unitsHeld(store)}) end`;

/**
 * While a public group holds its empty seats there is a seat to be had, but a paused deal offers nothing.
 * A query that has `stockLeft` already passes it, so that the vouchers are counted once.
 */
export const isSoldOut = (
  store: Store,
  left: Expression<number | null> = stockLeft(store),
) => sql<boolean>`(
  deals.paused_at is not null or deals.stock is not null and ${left} = 0
  and not exists (select from ${openGroups(store)} and audience = 'public' and ${holdsEmptySeats(store)}))`;
