import type { DealListQuery } from '@synchronia/domain';
import { sql } from 'kysely';
import { openPage, PAGE_SIZE } from '../../platform/database/paging';
import type { Store } from '../../platform/database/store';
import { notFound } from '../../platform/errors';
import { DEAL_ORDERS, isOnOffer, isRankedAfter, matchesFilters, rankKind } from './deal-conditions';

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
        .executeTakeFirstOrThrow(() => notFound((say) => say.businessNotFound)),

    /** The ids on one page of its deals, in the order in which they show. */
    async findDealPage(businessId: string, query: DealListQuery) {
      const { key, offset, countCap, answer } = openPage(
        query,
        ['deals', businessId, query.sort],
        [rankKind(query.sort), 'text'],
      );
      const { column, direction } = DEAL_ORDERS[query.sort];
      const rows = await db
        .selectFrom('deals')
        .select(['id', `${column} as rank`])
        .where('businessId', '=', businessId)
        .where(isOnOffer(store))
        .where(matchesFilters(query))
        .where(key ? isRankedAfter(query.sort, ...key) : sql<boolean>`true`)
        .orderBy(column, direction)
        .orderBy('id', direction)
        .limit(countCap)
        .execute();
      const shown = rows.slice(offset, offset + PAGE_SIZE);
      const last = shown.at(-1);
      return {
        ids: shown.map(({ id }) => id),
        paging: answer(rows.length, last && [last.rank, last.id]),
      };
    },
  };
}
