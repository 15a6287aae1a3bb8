import type { Store } from '../../../platform/database/store';
import { dropLinkMails } from '../../../platform/mail/mail-queue';

/** The built-in provider's emails and passwords. */
export function loginsRepository(store: Store) {
  const { db } = store;

  return {
    async isEmailTaken(email: string) {
      const query = db.selectFrom('authUsers').select('id').where('email', '=', email);
      return (await query.executeTakeFirst()) !== undefined;
    },

    async findPasswordHash(email: string) {
      const query = db
        .selectFrom('authAccounts')
        .innerJoin('authUsers', 'authUsers.id', 'authAccounts.userId')
        .select('password')
        .where('email', '=', email);
      return (await query.executeTakeFirst())?.password;
    },

    /** Resolves to false, and changes nothing, if the session has ended or a reset came first. */
    async replacePasswordHash(sessionId: string, from: string, to: string) {
      const holder = db.selectFrom('authSessions').select('userId').where('id', '=', sessionId);
      const { numUpdatedRows } = await db
        .updateTable('authAccounts')
        .set({ password: to })
        .where('userId', 'in', holder)
        .where('password', '=', from)
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    },

    /** Takes away what was handed out under the old password: reset links, and trust in sources. */
    async revokeGrants(uid: string) {
      await dropLinkMails(store, uid);
      await db.deleteFrom('authVerifications').where('value', '=', uid).execute();
      await db.deleteFrom('familiarSources').where('userId', '=', uid).execute();
    },

    /** Its password and sessions go with it. */
    async remove(uid: string) {
      await db.deleteFrom('authVerifications').where('value', '=', uid).execute();
      await db.deleteFrom('authUsers').where('id', '=', uid).execute();
    },

    find: (uid: string) =>
      db
        .selectFrom('authUsers')
        .select(['id as uid', 'email'])
        .where('id', '=', uid)
        .executeTakeFirst(),
  };
}
