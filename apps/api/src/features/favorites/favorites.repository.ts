import { PAGE_SIZE, pageWindow } from '../../database/paging';
import type { Store } from '../../database/store';
import { isVisible } from '../deals/deal-conditions';

export function favoritesRepository(store: Store) {
  return {
    /** The ids on one page, newest like first, and how many there are in all. */
    async findPage(userId: string, page: number) {
      const liked = store.db
        .selectFrom('likes')
        .innerJoin('deals', 'deals.id', 'likes.dealId')
        .where('likes.userId', '=', userId)
        .where(isVisible(store));
      const rows = await liked
        .select('likes.dealId')
        .orderBy('likes.likedAt', 'desc')
        .orderBy('likes.dealId', 'desc')
        .limit(PAGE_SIZE)
        .offset(pageWindow(page).offset)
        .execute();
      const { total } = await liked
        .select(({ fn }) => fn.countAll<number>().as('total'))
        .executeTakeFirstOrThrow();
      return { ids: rows.map(({ dealId }) => dealId), total };
    },
  };
}
