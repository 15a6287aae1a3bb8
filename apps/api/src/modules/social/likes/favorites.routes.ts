import { listFavorites } from '@synchronia/domain';
import { assertIsOwn } from '../../../platform/actor';
import type { Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import { toDeal } from '../../catalogue/deal.wire';
import { dealsRepository } from '../../discovery/deals/deals.repository';
import { favoritesRepository } from './favorites.repository';

export function favoriteRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const favorites = favoritesRepository(store);
  const deals = dealsRepository(store);

  route(listFavorites, async ({ params, query, actor, origin }) => {
    assertIsOwn(actor.id, params.userId);
    const { ids, total, paging } = await favorites.findPage(actor.id, query);
    const results = (await deals.findAll(ids, actor.id)).map((row) =>
      toDeal(origin, row, actor.id),
    );
    return { ...paging, total, results };
  });
}
