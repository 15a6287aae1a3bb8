import { sql } from 'kysely';
import { PREPARED } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import { isSoldOut } from '../../redemption/groups/lapse-conditions';
import { isOnOffer, isUnended, isVisible } from '../../catalogue/deal-conditions';

export const LIKER_IDS_SHOWN = 20;

export type DealRow = Awaited<ReturnType<ReturnType<typeof selectDeals>['execute']>>[number];

/** Visible deals, with all that the wire says of one. Every list of deals narrows this query. */
export function selectDeals(store: Store, viewerId: string | undefined) {
  const likes = sql`likes where likes.deal_id = deals.id`;
  return store.db
    .selectFrom('deals')
    .innerJoin('businesses', 'businesses.id', 'deals.businessId')
    .where(isVisible(store))
    .select([
      'deals.id',
      'deals.businessId',
      'deals.headline',
      'deals.description',
      'deals.category',
      'deals.price',
      'deals.regularPrice',
      'deals.participants',
      'deals.pricePerParticipant',
      'deals.images',
      'deals.endsAt',
      'deals.latitude',
      'deals.longitude',
      'businesses.name as businessName',
      'businesses.city',
      'businesses.logo',
      sql<boolean>`not ${isUnended(store)}`.as('hasEnded'),
      isSoldOut(store).as('soldOut'),
      sql<number>`(select count(*) from ${likes})`.as('likeCount'),
      // The viewer comes first, so that the limit never cuts them off.
      sql<string[]>`array(
        (select user_id from ${likes} and user_id = ${viewerId ?? ''}) union all
        (select user_id from ${likes} and user_id <> ${viewerId ?? ''} order by user_id)
        limit ${sql.lit(LIKER_IDS_SHOWN)})`.as('likerIds'),
    ]);
}

export function dealsRepository(store: Store) {
  const { db, clock } = store;
  return {
    find: (id: string, viewerId: string | undefined) =>
      selectDeals(store, viewerId).where('deals.id', '=', id).executeTakeFirst(),

    /** In the order of `ids`. */
    async findAll(ids: string[], viewerId: string | undefined) {
      const rows = await selectDeals(store, viewerId)
        .where(sql<boolean>`deals.id = any(${ids}::text[])`)
        .modifyEnd(PREPARED)
        .execute();
      return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    },

    findBest: () =>
      selectDeals(store, undefined)
        .where(isOnOffer(store))
        .orderBy('deals.score', 'desc')
        .orderBy('deals.id', 'desc')
        .limit(1)
        .executeTakeFirst(),

    /** Queries already leave these out by date. Marking them also keeps the feed's indexes small. */
    async endPastDeals() {
      await db
        .updateTable('deals')
        .set({ endedAt: (deal) => deal.ref('endsAt') })
        .where('endedAt', 'is', null)
        .where('endsAt', '<', clock())
        .execute();
    },
  };
}
