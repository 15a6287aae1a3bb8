import {
  type DealListQuery,
  getBusiness,
  getPublicBusiness,
  listBusinessDeals,
  listPublicBusinessDeals,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { openPage, PAGE_SIZE } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import { isOnOffer, requireBusiness, toBusiness } from '../../catalogue';
import { areaNameAt } from '../../geo';
import { dealCards } from '../deals/deal-cards';
import { DEAL_ORDERS, isRankedAfter, matchesFilters, rankKind } from '../deals/feed-conditions';

/** The ids on one page of its deals, in the order in which they show. */
async function findDealPage(store: Store, businessId: string, query: DealListQuery) {
  const { key, offset, countCap, answer } = openPage(
    query,
    ['deals', businessId, query.sort],
    [rankKind(query.sort), 'text'],
  );
  const { column, direction } = DEAL_ORDERS[query.sort];
  const rows = await store.db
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
}

export function businessRoutes(route: Route, { store }: Services) {
  for (const call of [getBusiness, getPublicBusiness])
    route(call, async ({ params, origin }) => {
      const row = await requireBusiness(store, params.id);
      const areaName = row.address ? undefined : (areaNameAt(row) ?? undefined);
      return { foundbusiness: { ...toBusiness(origin, row), areaName } };
    });

  for (const call of [listBusinessDeals, listPublicBusinessDeals])
    route(call, async ({ query, ...who }) => {
      const { id } = await requireBusiness(store, query.bsnId);
      const { ids, paging } = await findDealPage(store, id, query);
      return { ...paging, deals: await dealCards(store, who, ids) };
    });
}
