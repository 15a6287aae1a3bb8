import type { Store } from '../../../platform/database/store';
import { hashOf } from './token-hash';

export const FAMILIAR_SECONDS = 180 * 24 * 3600;

/** The browsers and addresses from which a login's owner has signed in. Only hashes are kept. */
export function familiarSourcesRepository({ db, clock }: Store) {
  return {
    async add({ uid, email }: { uid: string; email: string }, sources: string[]) {
      const expiresAt = new Date(+clock() + FAMILIAR_SECONDS * 1000);
      const rows = sources.map((source) => ({
        userId: uid,
        sourceHash: hashOf(`${email} ${source}`),
        expiresAt,
      }));
      await db
        .insertInto('familiarSources')
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(['userId', 'sourceHash']).doUpdateSet({ expiresAt }),
        )
        .execute();
    },

    async has(email: string, source: string) {
      const row = await db
        .selectFrom('familiarSources')
        .innerJoin('authUsers', 'authUsers.id', 'familiarSources.userId')
        .select('userId')
        .where('email', '=', email)
        .where('sourceHash', '=', hashOf(`${email} ${source}`))
        .where('expiresAt', '>', clock())
        .executeTakeFirst();
      return row !== undefined;
    },
  };
}
