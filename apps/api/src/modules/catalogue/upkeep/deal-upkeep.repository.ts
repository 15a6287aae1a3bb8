import { sql } from 'kysely';
import { inTransaction, type Store } from '../../../platform/database/store';
import { voucherCounts } from '../../redemption';
import { inBatches } from '../../sheets/storing/in-batches';
import { isUnended } from '../deal-conditions';
import { dealsChanged } from '../events';

export interface DealFilter {
  businessId?: string;
  withEnded?: boolean;
  withDemo: boolean;
  withHidden: boolean;
}

export type KeptDeal = Awaited<ReturnType<ReturnType<typeof selectDeals>['execute']>>[number];

const ORDER = sql`businesses.name_key, businesses.id, deals.headline_key, deals.id`;

const countOf = (table: string) =>
  sql<number>`(select count(*) from ${sql.table(table)} where deal_id = deals.id)`;

function selectDeals(store: Store, { businessId, withEnded, withDemo, withHidden }: DealFilter) {
  return store.db
    .selectFrom('deals')
    .innerJoin('businesses', 'businesses.id', 'deals.businessId')
    .select(['deals.id', 'ref', 'headline', 'headlineKey', 'description', 'category', 'images'])
    .select(['price', 'regularPrice', 'participants', 'pricePerParticipant', 'stock', 'hiddenAt'])
    .select(['startsAt', 'endsAt', sql<boolean>`not ${isUnended(store)}`.as('hasEnded')])
    .select([
      countOf('dealViews').as('viewCount'),
      countOf('likes').as('likeCount'),
      ...voucherCounts,
    ])
    .select(['businessId', 'name as business', 'nameKey', 'city', 'whatsapp', 'serviceHours'])
    .select(['logo', 'businesses.latitude', 'businesses.longitude', 'businesses.isDemo'])
    .$if(businessId !== undefined, (query) => query.where('businesses.id', '=', businessId ?? ''))
    .$if(!withEnded, (query) => query.where(isUnended(store)))
    .$if(!withDemo, (query) => query.where('businesses.isDemo', '=', false))
    .$if(!withHidden, (query) => query.where('hiddenAt', 'is', null))
    .orderBy(ORDER);
}

/** Deals as an operator sees them, those yet to start included, by business and headline. */
export function dealUpkeepRepository(store: Store) {
  return {
    list: (filter: DealFilter, limit: number) => selectDeals(store, filter).limit(limit).execute(),

    /**
     * Each batch is a query of its own, so that a long export never holds the database. The ids are
     * fixed first, or a deal that is renamed meanwhile could be missed or come twice.
     */
    async *batches(filter: DealFilter): AsyncGenerator<KeptDeal[]> {
      const deals = selectDeals(store, filter);
      const ids = (await deals.clearSelect().select('deals.id').execute()).map(({ id }) => id);
      for await (const batch of inBatches(ids)) {
        yield await deals.where(sql<boolean>`deals.id = any(${batch}::text[])`).execute();
      }
    },

    findByIdOrRef: (filter: DealFilter, idOrRef: string) =>
      selectDeals(store, filter)
        .where((deal) => deal('deals.id', '=', idOrRef).or('ref', '=', idOrRef))
        .execute(),

    /** Their vouchers stay valid, and their open groups are closed and told. */
    end: (ids: string[]) =>
      inTransaction(store, async (inner) => {
        await inner.db
          .updateTable('deals')
          .set({ endedAt: sql`coalesce(ended_at, ${store.clock()})`, endedByRemoval: false })
          .where(
            sql<boolean>`id = any(${ids}::text[]) and (ended_by_removal or ${isUnended(store)})`,
          )
          .execute();
        await dealsChanged.raise(inner, { dealIds: ids });
      }),
  };
}
