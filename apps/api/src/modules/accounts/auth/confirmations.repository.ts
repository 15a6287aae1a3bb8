import { randomBytes } from 'node:crypto';
import type { Store } from '../../../platform/database/store';
import { hashOf } from './token-hash';

const LINK_LIFETIME_MS = 24 * 3_600_000;

export function confirmationsRepository({ db, clock }: Store) {
  return {
    /** A token for a mailed link. Only its hash is kept. */
    async issue(userId: string, returnTo: string | undefined) {
      const token = randomBytes(24).toString('base64url');
      const expiresAt = new Date(+clock() + LINK_LIFETIME_MS);
      await db
        .insertInto('emailConfirmations')
        .values({ tokenHash: hashOf(token), userId, expiresAt, returnTo })
        .execute();
      return { token, expiresAt };
    },

    /** Undefined for an unknown or expired token. None is spent: a mail scanner may open it first. */
    findAccount: (token: string) =>
      db
        .selectFrom('emailConfirmations')
        .innerJoin('users', 'users.id', 'emailConfirmations.userId')
        .select(['uid', 'username', 'email', 'isVerified', 'returnTo'])
        .where('tokenHash', '=', hashOf(token))
        .where('expiresAt', '>', clock())
        .executeTakeFirst(),

    async confirm(uid: string) {
      await db.updateTable('users').set({ isVerified: true }).where('uid', '=', uid).execute();
    },

    findRecipient: (userId: string) =>
      db
        .selectFrom('users')
        .select(['id', 'email', 'username', 'isVerified', 'isDemo'])
        .where('id', '=', userId)
        .executeTakeFirstOrThrow(),
  };
}
