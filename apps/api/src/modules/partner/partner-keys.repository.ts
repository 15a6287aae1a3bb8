import { randomBytes } from 'node:crypto';
import type { Store } from '../../platform/database/store';
import { hashOf } from '../accounts';

export type PartnerKeys = ReturnType<typeof partnerKeysRepository>;

/** A key is `syn_ID_SECRET`, so one that turns up somewhere says which id to revoke. */
export function partnerKeysRepository({ db, clock, showDemo }: Store) {
  const keys = db
    .selectFrom('partnerKeys')
    .innerJoin('businesses', 'businesses.id', 'partnerKeys.businessId')
    .$if(!showDemo, (query) => query.where('businesses.isDemo', '=', false));

  return {
    /** Only the key's hash is stored. The secret is 256 random bits, so a fast hash is enough. */
    async issue(businessId: string) {
      const id = randomBytes(6).toString('hex');
      const key = `syn_${id}_${randomBytes(32).toString('hex')}`;
      await db
        .insertInto('partnerKeys')
        .values({ id, businessId, keyHash: hashOf(key), issuedAt: clock() })
        .execute();
      return { id, key };
    },

    /** Asked on every request and never cached, so that a revoked key stops at once. */
    findHolder: (key: string) =>
      keys
        .select(['businessId', 'removedAt'])
        .where('keyHash', '=', hashOf(key))
        .where('revokedAt', 'is', null)
        .executeTakeFirst(),

    list: (businessId: string | undefined) =>
      (businessId ? keys.where('businessId', '=', businessId) : keys)
        .select(['partnerKeys.id', 'businessId', 'name as business', 'issuedAt', 'revokedAt'])
        .orderBy('issuedAt')
        .execute(),

    /** False when there is no such key. */
    async revoke(id: string) {
      const { numUpdatedRows } = await db
        .updateTable('partnerKeys')
        .set(({ fn, val }) => ({ revokedAt: fn.coalesce('revokedAt', val(clock())) }))
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    },
  };
}
