import { getBusiness, listBusinessDeals } from '@synchronia/domain';
import type { Route } from '../../app/http/router';
import type { Services } from '../../app/services';
import { toDeal } from './deal.wire';
import { dealsRepository } from './deals.repository';
import { toBusiness } from './business.wire';
import { businessesRepository } from './businesses.repository';

export function businessRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const businesses = businessesRepository(store);
  const deals = dealsRepository(store);

  route(getBusiness, async ({ params, origin }) => ({
    foundbusiness: toBusiness(origin, await businesses.require(params.id)),
  }));

  route(listBusinessDeals, async ({ query, caller: { viewer }, origin }) => {
    const { id } = await businesses.require(query.bsnId);
    const { ids, paging } = await businesses.findDealPage(id, query);
    const rows = await deals.findAll(ids, viewer?.id);
    return {
      ...paging,
      deals: rows.map((row) => toDeal(origin, row, viewer?.id)),
    };
  });
}
