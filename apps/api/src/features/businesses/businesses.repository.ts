import { type DealListQuery, serverMessages } from '@synchronia/domain';
import { pageOf, pageWindow } from '../../database/paging';
import type { Store } from '../../database/store';
import { notFound } from '../../http/api-error';
import { DEAL_ORDERS, isOnOffer, matchesFilters } from '../deals/deal-conditions';

export function businessesRepository(store: Store) {
  const { db, showDemo } = store;
  return {
    /** Answers 404 when shoppers may not see it. */
    require: (id: string) =>
      db
        .selectFrom('businesses')
        .selectAll()
        .where('id', '=', id)
        .$if(!showDemo, (query) => query.where('isDemo', '=', false))
        .executeTakeFirstOrThrow(() => notFound(serverMessages.businessNotFound)),

    /** The ids on one page of its deals, in the order in which they show, and a capped count. */
    async findDealPage(businessId: string, query: DealListQuery) {
      const { countCap } = pageWindow(query.page);
      const { column, direction } = DEAL_ORDERS[query.sort];
      const rows = await db
        .selectFrom('deals')
        .select('id')
        .where('businessId', '=', businessId)
        .where(isOnOffer(store))
        .where(matchesFilters(query))
        .orderBy(column, direction)
        .orderBy('id', direction)
        .limit(countCap)
        .execute();
      return {
        ids: pageOf(rows, query.page).map(({ id }) => id),
        count: rows.length,
      };
    },
  };
}
