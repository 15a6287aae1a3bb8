import type { Review, ReviewStats } from '@synchronia/domain';
import { type InferResult, sql } from 'kysely';
import { type Actor, type Shopper, shopperIdOf } from '../../../platform/actor';
import { type PageQuery, readNewestFirst } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import { pictureUrl } from '../../../platform/files/picture-urls';
import { isUnblocked } from '../../accounts';

// Each of these is SQL about a row of `reviews`, under that name.

const isHiddenReview = sql<boolean>`exists (
  select from hidden_reviews hidden
  where hidden.business_id = reviews.business_id and hidden.user_id = reviews.user_id)`;

/** Shoppers may read it. */
export const isPublished = sql<boolean>`(not ${isHiddenReview} and not exists (
  select from users writer where writer.id = reviews.user_id and writer.disabled_at is not null))`;

/**
 * It counts towards its business's rating, in which each mailbox has one voice. The database's
 * `recount_ratings` keeps the cards' ratings by the same rule.
 */
const isCounted = sql<boolean>`(not reviews.is_repeat and ${isPublished})`;

export const reviewsOf = ({ db }: Store, businessId: string) =>
  db
    .selectFrom('reviews')
    .innerJoin('users', 'users.id', 'reviews.userId')
    .select(['reviews.id', 'reviews.userId', 'reviews.rating', 'reviews.text', 'reviews.createdAt'])
    .select(['users.username', 'users.photo', 'usedVoucher', 'reply', 'repliedAt'])
    .where('reviews.businessId', '=', businessId);

export const findReviews = (
  store: Store,
  actor: Actor,
  businessId: string,
  { rating, ...place }: PageQuery & { rating: number },
) =>
  readNewestFirst(
    place,
    ['reviews', businessId],
    ['reviews.createdAt', 'reviews.id', 'reviews.usedVoucher'],
    reviewsOf(store, businessId)
      .where(isPublished)
      .where(isUnblocked('reviews.userId', shopperIdOf(actor) ?? ''))
      .$if(rating > 0, (query) => query.where('reviews.rating', '=', rating)),
  );

export const findOwnReview = (store: Store, actor: Shopper, businessId: string) =>
  reviewsOf(store, businessId)
    .select(isHiddenReview.as('isHidden'))
    .where('reviews.userId', '=', actor.id)
    .executeTakeFirst();

/** The same whoever asks. */
export async function findReviewStats({ db }: Store, businessId: string): Promise<ReviewStats> {
  const counts = await db
    .selectFrom('reviews')
    .select(({ fn }) => ['rating', fn.countAll<number>().as('count')])
    .where('reviews.businessId', '=', businessId)
    .where(isCounted)
    .groupBy('rating')
    .execute();
  const reviewsCount = counts.reduce((sum, { count }) => sum + count, 0);
  const stars = counts.reduce((sum, { rating, count }) => sum + rating * count, 0);
  const perReview = (amount = 0) => (reviewsCount ? amount / reviewsCount : 0);
  const share = (rating: number) => perReview(counts.find((row) => row.rating === rating)?.count);
  return {
    defaultRating: Math.round(perReview(stars) * 100) / 100,
    reviewsCount,
    ratingsPercentages: { 1: share(1), 2: share(2), 3: share(3), 4: share(4), 5: share(5) },
  };
}

type ReviewRow = InferResult<ReturnType<typeof reviewsOf>>[number];

/** What a review says, with nothing of who wrote it. */
export const toUnsignedReview = (row: ReviewRow) => ({
  _id: row.id,
  rating: row.rating,
  review: row.text,
  usedVoucher: row.usedVoucher,
  reply:
    row.reply && row.repliedAt ? { text: row.reply, createdAt: row.repliedAt.toISOString() } : null,
  createdAt: row.createdAt.toISOString(),
});

export const toPublicReview = (row: ReviewRow): Review => ({
  ...toUnsignedReview(row),
  ...{ writerId: '', username: '', profileImage: '', hasRedeemed: row.usedVoucher },
});

export const toReview = (origin: string, row: ReviewRow): Review => ({
  ...toUnsignedReview(row),
  writerId: row.userId,
  username: row.username,
  profileImage: pictureUrl(origin, row.photo),
  hasRedeemed: row.usedVoucher,
});
