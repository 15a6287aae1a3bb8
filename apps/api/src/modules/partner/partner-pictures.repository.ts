import { sql } from 'kysely';
import type { Store } from '../../platform/database/store';
import type { PictureKind } from '../../platform/files/store-picture';

const DAY_MS = 24 * 3_600_000;

/** Which stored pictures are one business's. Two that upload the same file both have it. */
export function partnerPicturesRepository({ db, clock }: Store, businessId: string) {
  return {
    add: (key: string) =>
      db
        .insertInto('partnerPictures')
        .values({ businessId, key, uploadedAt: clock() })
        .onConflict((conflict) =>
          conflict.columns(['businessId', 'key']).doUpdateSet({ uploadedAt: clock() }),
        )
        .execute(),

    async countOfLastDay() {
      const { count } = await db
        .selectFrom('partnerPictures')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('businessId', '=', businessId)
        .where('uploadedAt', '>', new Date(+clock() - DAY_MS))
        .executeTakeFirstOrThrow();
      return count;
    },

    /** An upload, or a picture that an import gave to the business. */
    async has(key: string, kind: PictureKind) {
      const inUse =
        kind === 'logos'
          ? sql`businesses where id = ${businessId} and logo = ${key}`
          : sql`deals where business_id = ${businessId} and images ? ${key}`;
      const { rows } = await sql`
        select 1 where exists (select from ${inUse}) or exists (
          select from partner_pictures
          where business_id = ${businessId} and key = ${key} and starts_with(key, ${kind})
        )`.execute(db);
      return rows.length > 0;
    },
  };
}
