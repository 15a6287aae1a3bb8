import type { Group } from '@synchronia/domain';
import { type Selectable, sql } from 'kysely';
import { inTransaction, isAmong, type Store, type Tables } from '../../platform/database/store';
import { notFound } from '../../platform/errors';
import { announce } from '../../platform/realtime/sockets';
import { isPlacedLast, isUnended, isVisible, placeLastIf } from '../catalogue';
import { notify } from '../notifications';
import { seatFreed } from './groups/seat-events';
import {
  groupCause,
  groupEndsAt,
  groupStatus,
  isSoldOut,
  starterFirst,
  voucherStatus,
} from './lapse-conditions';

export type OfferedDeal = Awaited<ReturnType<typeof requireOffer>>;

// The price for a larger group is another offer, so it does not reach a smaller one.
const priceFor = (seats: ReturnType<typeof sql>) => sql`least(deals.price,
  case when deals.participants <= ${seats} then deals.price_per_participant end)`;
const groupPrice = priceFor(sql`groups.seats`);
const voucherPrice = priceFor(
  sql`coalesce((select seats from groups where id = vouchers.group_id), 1)`,
);

// What is stored of these no longer agrees with the clock, the deal or the user.
const isStaleGroup = (store: Store) => sql`deals.id = groups.deal_id and groups.is_open
  and (${groupCause(store)} is not null or groups.price > ${groupPrice}
    or groups.coarse_cell <> deals.coarse_cell)`;
const isStaleVoucher = (
  store: Store,
) => sql`deals.id = vouchers.deal_id and vouchers.status = 'active'
  and (${voucherStatus(store)} <> 'active' or vouchers.price > ${voucherPrice})`;
const isStaleSeat = sql`group_members.is_open
  and (select disabled_at from users where id = group_members.user_id) is not null`;

/** With `isLocked` it holds the deal until the transaction ends. Likes and views do not wait for that. */
export const requireOffer = (store: Store, dealId: string, isLocked = false) =>
  store.db
    .selectFrom('deals')
    .innerJoin('businesses', 'businesses.id', 'deals.businessId')
    .select(['deals.id', 'headline', 'price', 'participants', 'pricePerParticipant', 'stock'])
    .select(['endsAt', 'conditions', 'valid', 'pausedAt', 'businesses.name as businessName'])
    .select(['coarseCell', isVisible(store).as('isVisible'), isUnended(store).as('isUnended')])
    .select(isPlacedLast.as('isPlacedLast'))
    .where('deals.id', '=', dealId)
    .$if(isLocked, (query) => query.forNoKeyUpdate('deals'))
    .executeTakeFirstOrThrow(() => notFound((say) => say.dealNotFound));

/**
 * Every change to a deal's groups and vouchers goes through here: one at a time for each deal, in
 * one transaction, after they have been settled. So `work` can trust what it reads.
 */
export const takeDealTurn = <Result>(
  outer: Store,
  dealId: string,
  work: (store: Store, deal: OfferedDeal) => Promise<Result>,
) =>
  inTransaction(outer, async (store) => {
    const deal = await requireOffer(store, dealId, true);
    await settle(store, dealId);
    // It may be about to sell out, or to have stock again.
    if (deal.stock !== null) await announce(store.db, 'deals', [dealId]);
    const result = await work(store, deal);
    if (deal.stock !== null || deal.pausedAt || deal.isPlacedLast)
      await placeLastIf(store, dealId, isSoldOut(store));
    return result;
  });

/** The starter first. Holds their accounts too, so that none is deleted before it has its voucher or notification. */
export const membersOf = ({ db }: Store, groupId: string) =>
  db
    .selectFrom('groupMembers')
    .innerJoin('users', 'users.id', 'groupMembers.userId')
    .select(['groupMembers.id as seatId', 'userId', 'seat', 'arrival', 'isNamed'])
    .where('groupId', '=', groupId)
    .orderBy(starterFirst)
    .forKeyShare('users')
    .execute();

export type StoredGroup = Selectable<Tables['groups']>;

/** The turn of a group's deal. */
export async function takeGroupTurn(
  outer: Store,
  groupId: string,
  work: (store: Store, deal: OfferedDeal, group: StoredGroup) => Promise<void>,
) {
  const read = ({ db }: Store) =>
    db
      .selectFrom('groups')
      .selectAll()
      .where('id', '=', groupId)
      .executeTakeFirstOrThrow(() => notFound((say) => say.groups.groupNotFound));
  const { dealId } = await read(outer);
  // Read again, since it may have closed while this waited for its turn.
  await takeDealTurn(outer, dealId, async (store, deal) => work(store, deal, await read(store)));
}

/** For a change to the group itself. A trigger announces each change to its seats. */
export const announceGroup = (
  { db }: Store,
  { id, dealId }: { id: string; dealId: string },
  members: { userId: string }[],
) =>
  announce(
    db,
    'groups',
    members.map(({ userId }) => `${id} ${dealId} ${userId}`),
  );

/** Closes the groups and vouchers that have run out, tells the members why, and passes lower prices on. */
async function settle(store: Store, dealId: string) {
  const { db } = store;
  const freed = await sql<{ groupId: string; userId: string }>`
    delete from group_members where deal_id = ${dealId} and ${isStaleSeat}
    returning group_id, user_id`.execute(db);
  for (const seat of freed.rows) await seatFreed.raise(store, seat);
  await sql`
    update vouchers set status = ${voucherStatus(store)},
      price = case when ${voucherStatus(store)} = 'active'
        then least(vouchers.price, ${voucherPrice}) else vouchers.price end
    from deals where deals.id = ${dealId} and ${isStaleVoucher(store)}`.execute(db);
  const { rows } = await sql<{ groupId: string; headline: string; cause: Group['cause'] }>`
    update groups set status = ${groupStatus(store)}, cause = ${groupCause(store)},
      ends_at = case when ${groupCause(store)} is null then groups.ends_at else ${groupEndsAt} end,
      price = least(groups.price, ${groupPrice}), coarse_cell = deals.coarse_cell
    from deals where deals.id = ${dealId} and ${isStaleGroup(store)}
    returning groups.id as group_id, groups.headline, groups.cause`.execute(db);

  for (const { groupId, headline, cause } of rows) {
    const members = await membersOf(store, groupId);
    if (cause) {
      const details = { groupId, headline, cause };
      await notify(
        store,
        'group-expired',
        members.map(({ userId }) => ({ userId, dealId, details })),
      );
    } else {
      await announceGroup(store, { id: groupId, dealId }, members);
    }
  }
}

/** Settles those of the deals that need it, or of all deals. It follows each change, and a job follows the clock. */
export async function settleDeals(
  store: Store,
  { dealIds, signal }: { dealIds?: string[]; signal?: AbortSignal } = {},
) {
  const isWanted = dealIds ? isAmong('deal_id', dealIds) : sql`true`;
  // With no change to follow, only the end of a group's hold can have sold a deal out, or in again.
  const mayBeMisplaced = dealIds
    ? isAmong('id', dealIds)
    : sql`id = any(array(select deal_id from groups where is_open and holds_until <= ${store.clock()}))`;
  // In one order for everyone, since a transaction may go on to lock them all.
  const { rows } = await sql<{ dealId: string }>`
    select deal_id from groups, deals where ${isWanted} and ${isStaleGroup(store)}
    union select deal_id from vouchers, deals where ${isWanted} and ${isStaleVoucher(store)}
    union select deal_id from group_members where ${isWanted} and ${isStaleSeat}
    union select id from deals
      where ${mayBeMisplaced} and ended_at is null and ${isPlacedLast} <> ${isSoldOut(store)}
    order by 1`.execute(store.db);
  for (const { dealId } of rows) {
    signal?.throwIfAborted();
    await takeDealTurn(store, dealId, async () => undefined);
  }
}

/** For a user who has been disabled. */
export async function freeSeats(store: Store, { userId }: { userId: string }) {
  const seats = await store.db
    .selectFrom('groupMembers')
    .select('dealId')
    .where('userId', '=', userId)
    .where('isOpen', '=', true)
    .execute();
  await settleDeals(store, { dealIds: seats.map(({ dealId }) => dealId) });
}
