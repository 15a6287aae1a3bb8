import { openNewestFirst, PAGE_SIZE, type PageQuery } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import { isVisible } from '../../catalogue/deal-conditions';

export function favoritesRepository(store: Store) {
  return {
    /** The ids on one page, newest like first, and how many there are in all. */
    async findPage(userId: string, query: PageQuery) {
      const page = openNewestFirst(query, ['favorites'], ['likes.likedAt', 'likes.dealId']);
      const liked = store.db
        .selectFrom('likes')
        .innerJoin('deals', 'deals.id', 'likes.dealId')
        .where('likes.userId', '=', userId)
        .where(isVisible(store));
      const rows = await liked
        .select(['likes.dealId as id', page.moment])
        .where(page.isLeft)
        .orderBy(page.order)
        .limit(PAGE_SIZE)
        .offset(page.offset)
        .execute();
      const { total, left } = await liked
        .select(({ fn }) => [
          fn.countAll<number>().as('total'),
          fn.countAll<number>().filterWhere(page.isLeft).as('left'),
        ])
        .executeTakeFirstOrThrow();
      return { ids: rows.map(({ id }) => id), total, paging: page.answer(left, rows) };
    },
  };
}
