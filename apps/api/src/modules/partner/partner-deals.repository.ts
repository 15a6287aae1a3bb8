import { sql } from 'kysely';
import { type PageQuery, readNewestFirst } from '../../platform/database/paging';
import { inTransaction, type Store } from '../../platform/database/store';
import { notFound } from '../../platform/errors';
import {
  dealsChanged,
  isUnended,
  isVisible,
  type KeptBusiness,
  pictureFailures,
} from '../catalogue';
import { voucherCounts } from '../redemption';
import type { StoredDeal } from '../sheets/storing/deal-ledger';
import { firstScore } from '../sheets/storing/stock-draft';
import { matchKey } from '../sheets/understanding/match-key';
import type { DealValues } from '../sheets/understanding/records';

export type PartnerDealRow = Awaited<
  ReturnType<ReturnType<typeof partnerDealsRepository>['require']>
>;

const toColumns = <Values extends DealValues>(values: Values) => ({
  ...values,
  headlineKey: matchKey(values.headline),
  images: JSON.stringify(values.images),
});

/** One business's deals. No query here can reach another's. */
export function partnerDealsRepository(store: Store, businessId: string) {
  const { db } = store;
  const own = db.selectFrom('deals').where('businessId', '=', businessId);
  const withFigures = (query: typeof own) =>
    query
      .select(['id', 'ref', 'headline', 'description', 'category', 'price', 'participants'])
      .select(['pricePerParticipant', 'regularPrice', 'stock', 'images'])
      .select(['startsAt', 'endsAt', 'endedAt', 'hiddenAt'])
      .select([
        isVisible(store).as('hasStarted'),
        sql<boolean>`not ${isUnended(store)}`.as('hasEnded'),
        sql<number>`(select count(*) from deal_views where deal_id = deals.id)`.as('views'),
        sql<number>`(select count(*) from likes where deal_id = deals.id)`.as('likes'),
        ...voucherCounts,
        pictureFailures('deals', sql`deals.images`),
      ]);

  return {
    /** Another business's deal gets the same 404 as one that does not exist. */
    require: (id: string) =>
      withFigures(own)
        .where('id', '=', id)
        .executeTakeFirstOrThrow(() => notFound((say) => say.dealNotFound)),

    findPage: ({ ref, ...place }: PageQuery & { ref?: string }) =>
      readNewestFirst(
        place,
        ['own deals'],
        ['deals.createdAt', 'deals.id'],
        withFigures(ref ? own.where('ref', '=', ref) : own),
      ),

    add: ({ latitude, longitude, isDemo }: KeptBusiness, id: string, values: DealValues) =>
      db
        .insertInto('deals')
        .values({
          ...{ id, businessId, latitude, longitude, isDemo, score: firstScore(values) },
          ...toColumns(values),
        })
        .execute(),

    update: (id: string, values: Omit<StoredDeal, 'id'>) =>
      inTransaction(store, async (inner) => {
        await inner.db
          .updateTable('deals')
          .set(toColumns(values))
          .where('businessId', '=', businessId)
          .where('id', '=', id)
          .execute();
        await dealsChanged.raise(inner, { dealIds: [id] });
      }),
  };
}
