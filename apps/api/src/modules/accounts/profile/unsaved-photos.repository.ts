import type { Store } from '../../../platform/database/store';

const KEPT_PER_USER = 5;
const KEPT_MS = 24 * 3_600_000;

/**
 * Uploads that no profile shows yet. A save takes its row out, so a clean-up that races with it can
 * never remove a photo in use. Each `drop` resolves to the rows whose files are now to be removed.
 */
export function unsavedPhotosRepository({ db, clock }: Store) {
  const keysOf = (userId: string) =>
    db.selectFrom('unsavedPhotos').select('key').where('userId', '=', userId);

  return {
    add: (userId: string, key: string) =>
      db.insertInto('unsavedPhotos').values({ key, userId, uploadedAt: clock() }).execute(),

    list: (userId: string) => keysOf(userId).execute(),

    /** False when it is not there, or no longer. */
    async take(key: string) {
      const query = db.deleteFrom('unsavedPhotos').where('key', '=', key).returning('key');
      return (await query.execute()).length > 0;
    },

    dropSurplus: (userId: string) =>
      db
        .deleteFrom('unsavedPhotos')
        .where('key', 'in', keysOf(userId).orderBy('uploadedAt', 'desc').offset(KEPT_PER_USER))
        .returning('key')
        .execute(),

    dropStale: () =>
      db
        .deleteFrom('unsavedPhotos')
        .where('uploadedAt', '<', new Date(+clock() - KEPT_MS))
        .returning('key')
        .execute(),
  };
}
