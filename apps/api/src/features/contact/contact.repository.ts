import type { ContactMessage } from '@synchronia/domain';
import type { Store } from '../../database/store';

export function contactRepository({ db, clock }: Store) {
  return {
    add: (message: ContactMessage) =>
      db
        .insertInto('contactMessages')
        .values({ ...message, createdAt: clock() })
        .returning('id')
        .executeTakeFirstOrThrow(),

    findNewest: (limit: number) =>
      db
        .selectFrom('contactMessages')
        .select(['createdAt', 'username', 'email', 'message'])
        .orderBy('createdAt', 'desc')
        .limit(limit)
        .execute(),
  };
}
