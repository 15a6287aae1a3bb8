import { sql } from 'kysely';
import type { Store } from '../../platform/database/store';
import { settleDeals } from '../redemption/groups/deal-turn';

export const HIDEABLE_KINDS = ['review', 'deal'] as const;
export type HideableKind = (typeof HIDEABLE_KINDS)[number];

interface HiddenContent {
  kind: HideableKind;
  id: string;
  hiddenAt: Date;
  business: string;
  content: string;
}

export function hiddenContentRepository(store: Store) {
  const { db, clock } = store;

  // No import or partner call writes this column, so none of them can undo it.
  async function setDealHidden(id: string, isHidden: boolean) {
    const { numUpdatedRows } = await db
      .updateTable('deals')
      .set({ hiddenAt: isHidden ? sql`coalesce(hidden_at, ${clock()})` : null })
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    await settleDeals(store, { among: [id] });
    return numUpdatedRows > 0;
  }

  async function setReviewHidden(id: string, isHidden: boolean) {
    const review = await db
      .selectFrom('reviews')
      .select(['userId', 'businessId'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!review) return false;
    const change = isHidden
      ? db
          .insertInto('hiddenReviews')
          .values({ ...review, hiddenAt: clock() })
          .onConflict((conflict) => conflict.doNothing())
      : db.deleteFrom('hiddenReviews').where((row) => row.and(review));
    await change.execute();
    return true;
  }

  return {
    /** False when there is no such thing. */
    setHidden: (kind: HideableKind, id: string, isHidden: boolean) =>
      (kind === 'deal' ? setDealHidden : setReviewHidden)(id, isHidden),

    async findNewest(limit: number) {
      const { rows } = await sql<HiddenContent>`
        select kind, hidden.id, hidden_at, name as business, content from (
          select 'deal' as kind, id, hidden_at, business_id, headline as content
          from deals where hidden_at is not null
          union all
          select 'review', id, hidden_at, business_id, text
          from reviews join hidden_reviews using (business_id, user_id)
        ) as hidden join businesses on businesses.id = business_id
        order by hidden_at desc, hidden.id limit ${limit}`.execute(db);
      return rows;
    },
  };
}
