import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import type { Caller } from '../../../platform/doors';
import { unavailable } from '../../../platform/errors';
import { defineEvent } from '../../../platform/events';
import { eraseOutboxMail } from '../../../platform/mail/mailer';
import type { Accounts } from '../auth/create-identity';
import { assertNotDemo, findUser, removeLogin, type User } from '../users';
import { photoFolder } from './profile-photos';

/** By its owner, for what is theirs and has no foreign key to them. Their row is still there. */
export const accountDeleted = defineEvent<User>();

export async function deleteOwnAccount(accounts: Accounts, caller: Caller, password?: string) {
  const { store, settings, identity } = accounts;
  const user = await findUser(store, { uid: caller.uid });
  assertNotDemo(user, (say) => say.app.profile.demoDelete);
  await identity.assertRecentProof(caller, password);
  await eraseAccount(accounts, caller.uid, user);
  await eraseOutboxMail(settings.dataDir, caller.email);
  // Last, so that whoever Firebase leaves with half a deletion can still sign in and ask again.
  await identity.remove(caller.uid);
}

/** Erases what this server holds of an account. Harmless to repeat. */
export async function eraseAccount(
  { store, files, log }: Pick<Accounts, 'store' | 'files' | 'log'>,
  uid: string,
  owner?: User,
) {
  // First, so that while the file store is away the account stays whole, and can ask again.
  await files.remove(photoFolder(uid));
  // Together, so that no call finds a session without its profile, and makes the profile anew.
  await givingWay(store, async (inner) => {
    if (owner) await accountDeleted.raise(inner, owner);
    // Every row that has a foreign key to the user goes with them, or stops naming them.
    await inner.db.deleteFrom('users').where('uid', '=', uid).execute();
    await removeLogin(inner, uid);
  });
  await files
    .remove(photoFolder(uid))
    .catch((error: unknown) =>
      log.error({ err: error }, 'A photo sent during a deletion may remain'),
    );
}

const TRIES = 20;
const PAUSE_MS = 100;
const LOCK_NOT_AVAILABLE = '55P03';
const DEADLOCK = '40P01';

/**
 * A transaction that lets go of its locks and starts again when it meets another's. Deleting a user
 * locks them and then their vouchers and seats; a deal's turn takes the same locks the other way
 * round. Giving way well within PostgreSQL's `deadlock_timeout` of a second fails neither.
 */
async function givingWay(store: Store, work: (store: Store) => Promise<void>) {
  for (let tries = 1; ; tries++) {
    try {
      return await store.db.transaction().execute(async (db) => {
        await sql`set local lock_timeout = '150ms'`.execute(db);
        await work({ ...store, db });
      });
    } catch (error) {
      const { code } = error as { code?: string };
      if (code !== LOCK_NOT_AVAILABLE && code !== DEADLOCK) throw error;
      if (tries === TRIES) throw unavailable(error);
      await sleep(PAUSE_MS);
    }
  }
}
