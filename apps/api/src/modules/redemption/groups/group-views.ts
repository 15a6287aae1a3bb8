import type { Coordinates, Group } from '@synchronia/domain';
import { sql } from 'kysely';
import type { PageQuery } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import { notFound } from '../../../platform/errors';
import { dealCover, isShown, isUnended, isVisible, shownImages } from '../../catalogue';
import { cellsTouching, circleVector } from '../../geo';
import {
  groupCause,
  groupEndsAt,
  groupStatus,
  isOpenGroup,
  memberCount,
  stockLeft,
  voucherStatus,
} from '../lapse-conditions';
import { liveFirstOrder, liveFirstPage } from '../live-first-page';
import { barTo, unheldSeats } from './admission';

export type GroupRow = Awaited<ReturnType<ReturnType<typeof groupViews>['require']>>;

const NEARBY_METRES = 25_000;
const SHOWN_OPEN_GROUPS = 6;
const SHOWN_PLANS = 24;
/** The fullest nearby are sought among so many of the soonest. */
const FULLEST_AMONG = 100;

const soonest = sql`groups.meet_at, groups.ends_at, groups.id`;

/** Groups as one viewer sees them now. With `hasPlans`, lists hold their friends' groups too. */
export function groupViews(store: Store, viewerId = '', hasPlans = false) {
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
    .select(['groups.conditions', 'groups.valid', 'groups.createdAt', 'groups.dealEndsAt'])
    .select(['groups.meetAt', 'groups.audience', 'groups.moveCount', 'groups.overAt'])
    .select(['groups.holdsUntil', 'deals.stock', 'deals.endsAt as dealEndsNowAt'])
    .select([
      'deals.businessId',
      'businesses.address',
      'businesses.latitude',
      'businesses.longitude',
    ])
    .select([
      'groups.withdrawalReason',
      'vouchers.id as voucherId',
      'vouchers.endsAt as voucherEndsAt',
      'deals.price as soloPrice',
    ])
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
  const isListed = sql<boolean>`(${isOpenGroup(store)} and (${isMember} or
    groups.audience = any(${hasPlans ? ['public', 'friends'] : ['public']}::text[]) and ${barTo(viewerId)} is null))`;
  const canFill = sql<boolean>`coalesce(${stockLeft(store)} >= ${unheldSeats(store)}, true)`;
  const fullestOpen = groups
    .where(isListed)
    .where(sql<boolean>`(${isMember} or ${canFill})`)
    .orderBy(isMember, 'desc')
    .orderBy(sql`groups.seats - ${memberCount}`)
    .orderBy('groups.endsAt')
    .limit(SHOWN_OPEN_GROUPS);

  /** An array of ids. Each cell's index is read only as far as can matter, however many are open. */
  function soonestNear(centre: Coordinates, count: number) {
    const circle = { ...centre, radiusMetres: NEARBY_METRES };
    const { x, y, z, minDot } = circleVector(circle);
    // The subquery keeps the deal a look-up for each group, and so the index in its order.
    const isWanted = sql`(
      select deals.x * ${x} + deals.y * ${y} + deals.z * ${z} >= ${minDot}
        and ${isVisible(store)} and ${isListed} and ${canFill}
      from deals where deals.id = groups.deal_id)`;
    return sql`array(select id from (
      select nearby.* from unnest(${cellsTouching(circle).cells}::integer[]) as area (cell), lateral (
        select id, meet_at, ends_at from groups
        where coarse_cell = area.cell and is_open and audience = 'public' and ${isWanted}
        order by ${soonest} limit ${count}) as nearby
      union
      select groups.id, meet_at, ends_at from group_members as seat join groups on groups.id = seat.group_id
      where seat.is_open and audience = 'friends' and ${isWanted}
        and seat.user_id = any(array(select target_user_id from friends where user_id = ${viewerId}))
    ) as groups order by ${soonest} limit ${count})`;
  }

  return {
    find: (id: string) => groups.where('groups.id', '=', id).executeTakeFirst(),

    require: (id: string) =>
      groups
        .where('groups.id', '=', id)
        .executeTakeFirstOrThrow(() => notFound((say) => say.groups.groupNotFound)),

    findOpen: (dealId: string) => fullestOpen.where('groups.dealId', '=', dealId).execute(),

    findOpenNear: (centre: Coordinates) =>
      fullestOpen
        .where(sql<boolean>`groups.id = any(${soonestNear(centre, FULLEST_AMONG)})`)
        .where(
          sql<boolean>`not exists (select from group_members where deal_id = deals.id and user_id = ${viewerId} and is_open)`,
        )
        .execute(),

    findPlansNear: (centre: Coordinates) =>
      groups
        .where(sql<boolean>`groups.id = any(${soonestNear(centre, SHOWN_PLANS)})`)
        .orderBy(soonest)
        .execute(),

    findOwn: (query: PageQuery) =>
      liveFirstPage(
        query,
        'groups',
        (limit) =>
          groups
            .where(isMember)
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
