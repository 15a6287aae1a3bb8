import type { Store } from '../../../platform/database/store';

export function likesRepository({ db, clock }: Store) {
  return {
    async set({ dealId, userId, liked }: { dealId: string; userId: string; liked: boolean }) {
      const query = liked
        ? db
            .insertInto('likes')
            .values({ dealId, userId, likedAt: clock() })
            .onConflict((conflict) => conflict.doNothing())
        : db.deleteFrom('likes').where('dealId', '=', dealId).where('userId', '=', userId);
      await query.execute();
    },
  };
}
