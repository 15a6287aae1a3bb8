import { type Coordinates, groupServerMessages } from '@synchronia/domain';
import { sql } from 'kysely';
import { pageWindow } from '../../database/paging';
import type { Store } from '../../database/store';
import { notFound } from '../../http/api-error';
import { isVisible } from '../deals/deal-conditions';
import { circleVector } from '../region/grid';
import { groupStatus, lastMoment, memberCount } from './lapse-conditions';

export type GroupRow = Awaited<ReturnType<ReturnType<typeof groupsRepository>['require']>>;

const NEARBY_METRES = 25_000;
const SHOWN_OPEN_GROUPS = 6;

/** Groups as one viewer sees them now. */
export function groupsRepository(store: Store, viewerId = '') {
  const status = groupStatus(store);
  const isMember = sql<boolean>`exists (select from group_members where group_id = groups.id and user_id = ${viewerId})`;
  const groups = store.db
    .selectFrom('groups')
    .innerJoin('deals', 'deals.id', 'groups.dealId')
    .innerJoin('businesses', 'businesses.id', 'deals.businessId')
    .where(isVisible(store))
    .select([
      'groups.id',
      'groups.dealId',
      'groups.seats',
      'groups.price',
      'deals.price as soloPrice',
    ])
    .select(['deals.headline', 'deals.category', 'deals.images', 'businesses.name as businessName'])
    .select([
      status.as('status'),
      lastMoment('groups').as('endsAt'),
      // A complete group stays full when a member deletes their account.
      sql<number>`case when groups.status = 'complete' then groups.seats else ${memberCount} end`.as(
        'seatsTaken',
      ),
      isMember.as('isMember'),
      sql<
        string | null
      >`(select id from vouchers where group_id = groups.id and user_id = ${viewerId})`.as(
        'voucherId',
      ),
    ]);
  const fullestOpen = groups
    .where(sql<boolean>`groups.is_open and ${status} = 'open'`)
    .orderBy(isMember, 'desc')
    .orderBy(sql`groups.seats - ${memberCount}`)
    .orderBy('groups.endsAt')
    .limit(SHOWN_OPEN_GROUPS);

  return {
    require: (id: string) =>
      groups
        .where('groups.id', '=', id)
        .executeTakeFirstOrThrow(() => notFound(groupServerMessages.groupNotFound)),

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

    /** From the first up to the count's cap. */
    findOwn: (page: number) =>
      groups
        .where(isMember)
        .orderBy(sql`${status} = 'open'`, 'desc')
        .orderBy('groups.createdAt', 'desc')
        .orderBy('groups.id')
        .limit(pageWindow(page).countCap)
        .execute(),
  };
}
