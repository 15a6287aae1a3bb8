import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from '../../../platform/database/store';
import type { Services } from '../../../platform/services';

const RETRY_MS = 100;
const LOCK = sql`hashtext('synchronia import')`;
const importing = new WeakSet<Database>();

/**
 * Runs one import at a time, so that what it matched while staging still holds when it publishes.
 * `work` gets a handle on a single session, where temporary tables last between statements.
 */
export async function inImportTurn<Result>(
  { settings, store: { db } }: Pick<Services, 'settings' | 'store'>,
  signal: AbortSignal | undefined,
  work: (session: Database) => Promise<Result>,
): Promise<Result> {
  while (importing.has(db)) await setTimeout(RETRY_MS, undefined, { signal });
  importing.add(db);
  try {
    // The embedded database has one process and one session, which the server must go on sharing.
    if (!settings.databaseUrl) return await work(db);
    return await db.connection().execute(async (session) => {
      while (!(await tryLock(session))) await setTimeout(RETRY_MS, undefined, { signal });
      return work(session).finally(() => sql`select pg_advisory_unlock(${LOCK})`.execute(session));
    });
  } finally {
    importing.delete(db);
  }
}

async function tryLock(session: Database) {
  const query = sql<{ locked: boolean }>`select pg_try_advisory_lock(${LOCK}) as locked`;
  return (await query.execute(session)).rows[0]?.locked;
}
