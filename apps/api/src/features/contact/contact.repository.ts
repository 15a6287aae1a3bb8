import type { ContactMessage } from '@synchronia/domain';
import type { Store } from '../../database/store';

export function contactRepository({ db, clock }: Store) {
  return {
    async add(message: ContactMessage) {
      await db
        .insertInto('contactMessages')
        .values({ ...message, createdAt: clock() })
        .execute();
    },

    findNewest: (limit: number) =>
      db
        .selectFrom('contactMessages')
        .select(['createdAt', 'username', 'email', 'message'])
        .orderBy('createdAt', 'desc')
        .limit(limit)
        .execute(),
  };
}
