import type { Coordinates, Group } from '@synchronia/domain';
import { sql } from 'kysely';
import type { PageQuery } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import { notFound } from '../../../platform/errors';
import { isUnblocked } from '../../accounts';
import { dealCover, isShown, isUnended, shownImages } from '../../catalogue';
import { circleVector } from '../../geo';
import {
  groupCause,
  groupEndsAt,
  groupStatus,
  isOpenGroup,
  memberCount,
  voucherStatus,
} from '../lapse-conditions';
import { liveFirstOrder, liveFirstPage } from '../live-first-page';

export type GroupRow = Awaited<ReturnType<ReturnType<typeof groupViews>['require']>>;

const NEARBY_METRES = 25_000;
const SHOWN_OPEN_GROUPS = 6;

/** SQL about a row of `groups`: the user has blocked one of its members, or one has blocked them. */
const hasBlockedMember = (userId: string) => sql<boolean>`exists (
  select from group_members where group_id = groups.id and not ${isUnblocked('group_members.user_id', userId)})`;

export async function isBlockedIn({ db }: Store, groupId: string, userId: string) {
  const group = db.selectFrom('groups').select('id').where('id', '=', groupId);
  return !!(await group.where(hasBlockedMember(userId)).executeTakeFirst());
}

/** Groups as one viewer sees them now. */
export function groupViews(store: Store, viewerId = '') {
  const status = groupStatus(store);
  const isMember = sql<boolean>`exists (select from group_members where group_id = groups.id and user_id = ${viewerId})`;
  const groups = store.db
    .selectFrom('groups')
    .innerJoin('deals', 'deals.id', 'groups.dealId')
    .innerJoin('businesses', 'businesses.id', 'deals.businessId')
    .leftJoin('vouchers', (join) =>
      join.onRef('vouchers.groupId', '=', 'groups.id').on('vouchers.userId', '=', viewerId),
    )
    .$if(!store.showDemo, (query) => query.where('deals.isDemo', '=', false))
    // Its members still see the group of a hidden deal, and so learn what became of it.
    .where(sql<boolean>`(${isShown(store)} or ${isMember})`)
    .select(['groups.id', 'groups.dealId', 'groups.seats', 'groups.price', 'groups.headline'])
    .select(['groups.conditions', 'groups.valid'])
    .select(['groups.withdrawalReason', 'vouchers.id as voucherId', 'deals.price as soloPrice'])
    .select(['deals.category', shownImages.as('images'), 'businesses.name as businessName'])
    .select([
      status.as('status'),
      groupCause(store).as('cause'),
      groupEndsAt.as('endsAt'),
      sql<Group['dealStatus']>`case when not ${isShown(store)} then 'hidden'
        when ${isUnended(store)} then 'live' else 'ended' end`.as('dealStatus'),
      // A complete group stays full when a member deletes their account.
      sql<number>`case when groups.status = 'complete' then groups.seats else ${memberCount} end`.as(
        'seatsTaken',
      ),
      isMember.as('isMember'),
      sql<
        Group['voucherStatus']
      >`case when vouchers.id is not null then ${voucherStatus(store)} end`.as('voucherStatus'),
    ]);
  const fullestOpen = groups
    .where(isOpenGroup(store))
    .where(sql<boolean>`(${isMember} or not ${hasBlockedMember(viewerId)})`)
    .orderBy(isMember, 'desc')
    .orderBy(sql`groups.seats - ${memberCount}`)
    .orderBy('groups.endsAt')
    .limit(SHOWN_OPEN_GROUPS);

  return {
    find: (id: string) => groups.where('groups.id', '=', id).executeTakeFirst(),

    require: (id: string) =>
      groups
        .where('groups.id', '=', id)
        .executeTakeFirstOrThrow(() => notFound((say) => say.groups.groupNotFound)),

    findOpen: (dealId: string) => fullestOpen.where('groups.dealId', '=', dealId).execute(),

    findOpenNear(centre: Coordinates) {
      const { x, y, z, minDot } = circleVector({ ...centre, radiusMetres: NEARBY_METRES });
      return fullestOpen
        .where(sql<boolean>`deals.x * ${x} + deals.y * ${y} + deals.z * ${z} >= ${minDot}`)
        .where(
          sql<boolean>`not exists (select from group_members where deal_id = deals.id and user_id = ${viewerId} and is_open)`,
        )
        .execute();
    },

    findOwn: (query: PageQuery) =>
      liveFirstPage(
        query,
        'groups',
        (limit) =>
          groups
            .where(isMember)
            .select('groups.createdAt')
            .orderBy(liveFirstOrder('groups', sql`${status} = 'open'`))
            .limit(limit)
            .execute(),
        (row) => row.status === 'open',
      ),
  };
}

export const toGroup = (origin: string, row: GroupRow): Group => ({
  _id: row.id,
  dealId: row.dealId,
  status: row.status,
  cause: row.cause,
  withdrawalReason: row.withdrawalReason,
  dealStatus: row.dealStatus,
  seats: row.seats,
  seatsTaken: row.seatsTaken,
  endsAt: row.endsAt.toISOString(),
  price: row.price,
  soloPrice: row.soloPrice,
  headline: row.headline,
  conditions: row.conditions,
  valid: row.valid,
  businessName: row.businessName,
  image: dealCover(origin, { ...row, id: row.dealId }),
  isMember: row.isMember,
  voucherId: row.voucherId,
  voucherStatus: row.voucherStatus,
});
