import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database, Store } from '../../../platform/database/store';
import type { Services } from '../../../platform/services';
import { concludeImport } from './publish';
import { findRunningImport } from './staged-changes';

type Parts = Pick<Services, 'settings' | 'store'>;

const RETRY_MS = 100;
const LOCK = sql`hashtext('synchronia import')`;
const taken = new WeakSet<Database>();

/** Runs `work` if the turn is free, and otherwise resolves to undefined. */
export async function ifTurnIsFree<Result>(
  { settings, store }: Parts,
  work: (store: Store) => Promise<Result>,
) {
  if (taken.has(store.db)) return undefined;
  taken.add(store.db);
  try {
    // The embedded database has one process and one session, which the server must go on sharing.
    if (!settings.databaseUrl) return { result: await work(store) };
    return await store.db.connection().execute(async (db) => {
      const lock = await sql<{
        isOurs: boolean;
      }>`select pg_try_advisory_lock(${LOCK}) as is_ours`.execute(db);
      if (!lock.rows[0]?.isOurs) return undefined;
      const unlock = () => sql`select pg_advisory_unlock(${LOCK})`.execute(db);
      return { result: await work({ ...store, db }).finally(unlock) };
    });
  } finally {
    taken.delete(store.db);
  }
}

/**
 * Waits until no import runs, and keeps others waiting. Edits of a deal or a business need no turn.
 * What an earlier import left half done is concluded first.
 */
export async function inImportTurn<Result>(
  services: Parts,
  signal: AbortSignal | undefined,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const turn = await ifTurnIsFree(services, async (store) => {
      await concludeImport(store, signal);
      return work(store);
    });
    if (turn) return turn.result;
    await sleep(RETRY_MS, undefined, { signal });
  }
}

/** Concludes an import whose process died. One that is still running holds the turn, and is left be. */
export async function concludeAbandonedImport(services: Parts, signal: AbortSignal) {
  if (await findRunningImport(services.store))
    await ifTurnIsFree(services, (store) => concludeImport(store, signal));
}

/** Call it before serving anyone: a crash may have left an import published and half applied. */
export async function finishImport(services: Parts) {
  const running = await findRunningImport(services.store);
  if (!running) return;
  // Nobody sees drafts, so when they are many, or cannot be deleted just now, they are left to the job.
  await concludeAbandonedImport(services, AbortSignal.abort()).catch((error: unknown) => {
    if (running.isPublished) throw error;
  });
}
