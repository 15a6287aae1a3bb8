import { PREPARED } from '../../database/prepared-statements';
import type { Store } from '../../database/store';
import type { Caller } from './identity';
import { hashOf } from './token-hash';

export function sessionsRepository({ db, clock, showDemo }: Store) {
  return {
    /** better-auth stores a token as it is. Hashed, a copy of the database signs nobody in. */
    async seal(token: string) {
      await db
        .updateTable('authSessions')
        .set({ token: hashOf(token) })
        .where('token', '=', token)
        .execute();
    },

    /** One join, where better-auth's own check takes two queries and does not find the profile. */
    async findCaller(token: string): Promise<Caller | undefined> {
      const row = await db
        .selectFrom('authSessions as session')
        .innerJoin('authUsers as identity', 'identity.id', 'session.userId')
        .leftJoin('users', 'users.uid', 'identity.id')
        .select([
          'identity.id as uid',
          'identity.email',
          'identity.name',
          'users.id',
          'users.isDemo',
        ])
        .where('session.token', '=', hashOf(token))
        .where('session.expiresAt', '>', clock())
        .where('users.disabledAt', 'is', null)
        .modifyEnd(PREPARED)
        .executeTakeFirst();
      if (!row || (row.isDemo && !showDemo)) return undefined;
      const { uid, email, name, id } = row;
      return { uid, email, name, viewer: id ? { id } : undefined };
    },

    findUser: (uid: string) =>
      db.selectFrom('users').select(['id', 'disabledAt']).where('uid', '=', uid).executeTakeFirst(),

    async end(token: string) {
      await db.deleteFrom('authSessions').where('token', '=', hashOf(token)).execute();
    },

    async endAll(uid: string) {
      await db.deleteFrom('authSessions').where('userId', '=', uid).execute();
    },

    async isEmailTaken(email: string) {
      const query = db.selectFrom('authUsers').select('id').where('email', '=', email);
      return (await query.executeTakeFirst()) !== undefined;
    },

    async findPasswordHash(uid: string) {
      const query = db.selectFrom('authAccounts').select('password').where('userId', '=', uid);
      return (await query.executeTakeFirst())?.password;
    },

    /** Its password and sessions go with it. */
    async removeIdentity(uid: string) {
      await db.deleteFrom('authVerifications').where('value', '=', uid).execute();
      await db.deleteFrom('authUsers').where('id', '=', uid).execute();
    },

    async cancelResetLinks(uid: string) {
      await db.deleteFrom('queuedMails').where('authUserId', '=', uid).execute();
      await db.deleteFrom('authVerifications').where('value', '=', uid).execute();
    },

    async removeExpired() {
      await db.deleteFrom('authSessions').where('expiresAt', '<', clock()).execute();
      await db.deleteFrom('authVerifications').where('expiresAt', '<', clock()).execute();
      await db.deleteFrom('emailConfirmations').where('expiresAt', '<', clock()).execute();
      await db.deleteFrom('attemptCounts').where('resetsAt', '<', clock()).execute();
    },
  };
}
