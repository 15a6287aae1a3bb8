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
  };
}
