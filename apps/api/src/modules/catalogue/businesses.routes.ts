import { getBusiness, listBusinessDeals } from '@synchronia/domain';
import { shopperIdOf } from '../../platform/actor';
import type { Route } from '../../platform/doors';
import type { Services } from '../../platform/services';
import { dealsRepository } from '../discovery/deals/deals.repository';
import { toBusiness } from './business.wire';
import { businessesRepository } from './businesses.repository';
import { toDeal } from './deal.wire';

export function businessRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const businesses = businessesRepository(store);
  const deals = dealsRepository(store);

  route(getBusiness, async ({ params, origin }) => ({
    foundbusiness: toBusiness(origin, await businesses.require(params.id)),
  }));

  route(listBusinessDeals, async ({ query, actor, origin }) => {
    const { id } = await businesses.require(query.bsnId);
    const { ids, paging } = await businesses.findDealPage(id, query);
    const rows = await deals.findAll(ids, shopperIdOf(actor));
    return {
      ...paging,
      deals: rows.map((row) => toDeal(origin, row, shopperIdOf(actor))),
    };
  });
}
