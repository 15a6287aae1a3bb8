import { createHash } from 'node:crypto';
import type { ContactMessage } from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';

const REPEAT_WINDOW_MS = 24 * 3_600_000;

export function contactRepository({ db, clock }: Store) {
  return {
    /**
     * Undefined for the same words from the same sender within a day: their answer was lost. The
     * words are the key, so that this holds after a reload, and for a client that sends no key.
     */
    async add({ username, email, message }: ContactMessage) {
      const repeatKey = createHash('sha256')
        .update(JSON.stringify([username, email, message]))
        .digest('base64url');
      await db
        .updateTable('contactMessages')
        .set({ repeatKey: null })
        .where('repeatKey', '=', repeatKey)
        .where('createdAt', '<', new Date(+clock() - REPEAT_WINDOW_MS))
        .execute();
      return db
        .insertInto('contactMessages')
        .values({ username, email, message, repeatKey, createdAt: clock() })
        .onConflict((conflict) => conflict.column('repeatKey').doNothing())
        .returning('id')
        .executeTakeFirst();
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
