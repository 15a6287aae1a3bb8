import type { PartnerReview } from '@synchronia/domain';
import { sql } from 'kysely';
import { assertManages, type Staff } from '../../../platform/actor';
import { type PageQuery, readNewestFirst } from '../../../platform/database/paging';
import { inTransaction, type Store } from '../../../platform/database/store';
import { notFound } from '../../../platform/errors';
import { notify } from '../../notifications';
import { findReviewStats, isPublished, reviewsOf, toUnsignedReview } from './review-views';

const isReported = sql<boolean>`exists (
  select from reports where reporter_business_id = reviews.business_id
    and kind = 'review' and target_id = reviews.id and closed_at is null)`;

function selectOwn(store: Store, actor: Staff) {
  assertManages(actor, actor.businessId);
  return reviewsOf(store, actor.businessId).select(isReported.as('isReported')).where(isPublished);
}

const toPartnerReview = (
  row: Parameters<typeof toUnsignedReview>[0] & { isReported: boolean },
): PartnerReview => ({
  ...toUnsignedReview(row),
  isReported: row.isReported,
});

/** The business's reviews as shoppers see them, less who wrote each. */
export async function findOwnReviews(
  store: Store,
  actor: Staff,
  { unanswered, ...place }: PageQuery & { unanswered: boolean },
) {
  const { rows, paging } = await readNewestFirst(
    place,
    ['own reviews'],
    ['reviews.createdAt', 'reviews.id', 'reviews.usedVoucher'],
    selectOwn(store, actor).$if(unanswered, (query) => query.where('reply', 'is', null)),
  );
  const stats = await findReviewStats(store, actor.businessId);
  return { ...paging, reviews: rows.map(toPartnerReview), stats };
}

/** Null takes the reply back. The writer is told of the first, and not of each rewording. */
export const setReply = (outer: Store, actor: Staff, id: string, text: string | null) =>
  inTransaction(outer, async (store) => {
    const before = await selectOwn(store, actor)
      .where('reviews.id', '=', id)
      .forNoKeyUpdate('reviews')
      .executeTakeFirstOrThrow(() => notFound((say) => say.reviewNotFound));
    const change = { reply: text, repliedAt: before.repliedAt ?? (text ? store.clock() : null) };
    await store.db.updateTable('reviews').set(change).where('id', '=', id).execute();
    if (text && !before.repliedAt)
      await notify(store, 'review-reply', [{ userId: before.userId, reviewId: id, details: {} }]);
    return { review: toPartnerReview({ ...before, ...change }) };
  });
