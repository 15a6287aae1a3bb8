import { listFavorites } from '@synchronia/domain';
import { assertIsOwn } from '../../../app/http/api-error';
import type { Route } from '../../../app/http/router';
import type { Services } from '../../../app/services';
import { toDeal } from '../../catalogue/deal.wire';
import { dealsRepository } from '../../catalogue/deals.repository';
import { favoritesRepository } from './favorites.repository';

export function favoriteRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const favorites = favoritesRepository(store);
  const deals = dealsRepository(store);

  route(listFavorites, async ({ params, query, viewer, origin }) => {
    assertIsOwn(viewer.id, params.userId);
    const { ids, total, paging } = await favorites.findPage(viewer.id, query);
    const results = (await deals.findAll(ids, viewer.id)).map((row) =>
      toDeal(origin, row, viewer.id),
    );
    return { ...paging, total, results };
  });
}
