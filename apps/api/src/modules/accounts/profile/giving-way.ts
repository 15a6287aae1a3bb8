import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { unavailable } from '../../../platform/errors';

const TRIES = 20;
const PAUSE_MS = 100;
const LOCK_NOT_AVAILABLE = '55P03';
const DEADLOCK = '40P01';

/**
 * A transaction that lets go of its locks and starts again when it meets another's. Deleting a user
 * locks them and then their vouchers and seats; a deal's turn takes the same locks the other way
 * round. Giving way well within PostgreSQL's `deadlock_timeout` of a second fails neither.
 */
export async function givingWay(store: Store, work: (store: Store) => Promise<void>) {
  for (let tries = 1; ; tries++) {
    try {
      return await store.db.transaction().execute(async (db) => {
        await sql`set local lock_timeout = '150ms'`.execute(db);
        await work({ ...store, db });
      });
    } catch (error) {
      const { code } = error as { code?: string };
      if (code !== LOCK_NOT_AVAILABLE && code !== DEADLOCK) throw error;
      if (tries === TRIES) throw Object.assign(unavailable(), { cause: error });
      await sleep(PAUSE_MS);
    }
  }
}
