import { listFavorites } from '@synchronia/domain';
import { assertIsOwn } from '../../../platform/actor';
import { type PageQuery, readNewestFirst } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import { isVisible } from '../../catalogue';
import { dealCards } from '../deals/deal-cards';

export const findFavorites = (store: Store, userId: string, query: PageQuery) =>
  readNewestFirst(
    query,
    ['favorites'],
    ['likes.likedAt', 'likes.dealId'],
    store.db
      .selectFrom('likes')
      .innerJoin('deals', 'deals.id', 'likes.dealId')
      .select('likes.dealId as id')
      .where('likes.userId', '=', userId)
      .where(isVisible(store)),
    { isPrepared: true },
  );

export function favoriteRoutes(route: Route, { store }: Services) {
  route(listFavorites, async ({ params, query, ...who }) => {
    assertIsOwn(who.actor.id, params.userId);
    const { rows, total, paging } = await findFavorites(store, who.actor.id, query);
    return {
      ...paging,
      total,
      results: await dealCards(
        store,
        who,
        rows.map(({ id }) => id),
      ),
    };
  });
}
