import { keptQuery, type Slots } from '../../../platform/database/kept-query';
import { PREPARED } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import type { Caller } from '../../../platform/doors';
import { hashOf } from './identity';

const SESSIONS_LISTED = 100;
const USER_AGENT_LENGTH = 300;

const findSession = keptQuery(({ db, clock }, { hash }: Slots<{ hash: string }>) =>
  db
    .selectFrom('authSessions as session')
    .innerJoin('authUsers as identity', 'identity.id', 'session.userId')
    .leftJoin('users', 'users.uid', 'identity.id')
    .select([
      'session.id as sessionId',
      'identity.id as uid',
      'identity.email',
      'identity.name',
      'users.id',
      'users.isDemo',
      'users.language',
    ])
    .where('session.token', '=', hash)
    .where('session.expiresAt', '>', clock())
    .where('users.disabledAt', 'is', null)
    .modifyEnd(PREPARED),
);

export function sessionsRepository(store: Store) {
  const { db, clock, showDemo } = store;
  return {
    /** better-auth stores a token as it is. Hashed, a copy of the database signs nobody in. */
    async seal(token: string, userAgent: string) {
      await db
        .updateTable('authSessions')
        .set({ token: hashOf(token), userAgent: userAgent.slice(0, USER_AGENT_LENGTH) })
        .where('token', '=', token)
        .execute();
    },

    /** One join, where better-auth's own check takes two queries and does not find the profile. */
    async findCaller(token: string): Promise<Caller | undefined> {
      const [row] = await findSession(store, { hash: hashOf(token) });
      if (!row || (row.isDemo && !showDemo)) return undefined;
      const { uid, email, name, id, sessionId } = row;
      return {
        uid,
        email,
        name,
        sessionId,
        shopperId: id ?? undefined,
        language: row.language ?? undefined,
      };
    },

    async end(token: string) {
      await db.deleteFrom('authSessions').where('token', '=', hashOf(token)).execute();
    },

    list: ({ uid, sessionId = '' }: Caller) =>
      db
        .selectFrom('authSessions')
        .select(['id', 'userAgent', 'createdAt'])
        .where('userId', '=', uid)
        .where('expiresAt', '>', clock())
        .orderBy((session) => session('id', '=', sessionId), 'desc')
        .orderBy('createdAt', 'desc')
        .limit(SESSIONS_LISTED)
        .execute(),

    async endOne(uid: string, id: string) {
      await db.deleteFrom('authSessions').where('userId', '=', uid).where('id', '=', id).execute();
    },

    async noteAllEnded(uid: string) {
      await db
        .updateTable('users')
        .set({ sessionsEndedAt: clock() })
        .where('uid', '=', uid)
        .execute();
    },

    async endAll(uid: string, exceptId = '') {
      await db
        .deleteFrom('authSessions')
        .where('userId', '=', uid)
        .where('id', '<>', exceptId)
        .execute();
    },

    async removeExpired() {
      await db.deleteFrom('authSessions').where('expiresAt', '<', clock()).execute();
      await db.deleteFrom('authVerifications').where('expiresAt', '<', clock()).execute();
      await db.deleteFrom('emailConfirmations').where('expiresAt', '<', clock()).execute();
      await db.deleteFrom('familiarSources').where('expiresAt', '<', clock()).execute();
      await db.deleteFrom('attemptCounts').where('resetsAt', '<', clock()).execute();
    },
  };
}
