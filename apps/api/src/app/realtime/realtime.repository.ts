import { isAmong, type Store } from '../../platform/database/store';
import { announce } from '../../platform/realtime/announcements';

export function realtimeRepository({ db, clock }: Store) {
  async function setOnlineFor(userIds: string[], durationMs: number) {
    const now = clock();
    await db
      .updateTable('users')
      .set({ lastActiveAt: now, onlineUntil: new Date(+now + durationMs) })
      .where(isAmong('id', userIds))
      .execute();
  }

  return {
    setOnlineFor,

    /** Announced, so that a server on which one of them still has a socket puts it right. */
    async setOffline(userIds: string[]) {
      await setOnlineFor(userIds, 0);
      await announce(db, 'departures', userIds);
    },

    findLikes: (dealIds: string[], userIds: string[]) =>
      db
        .selectFrom('likes')
        .select(['dealId', 'userId'])
        .where(isAmong('dealId', dealIds))
        .where(isAmong('userId', userIds))
        .execute(),
  };
}
