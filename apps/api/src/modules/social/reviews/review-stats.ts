import type { ReviewStats } from '@synchronia/domain';

export type RatingCounts = { rating: number; count: number }[];

/** A `rating` of 0 counts all of them. */
const countOf = (counts: RatingCounts, rating = 0) =>
  counts.reduce((sum, row) => sum + (!rating || row.rating === rating ? row.count : 0), 0);

export function toReviewStats(counts: RatingCounts): ReviewStats {
  const reviewsCount = countOf(counts);
  const perReview = (amount: number) => (reviewsCount ? amount / reviewsCount : 0);
  const share = (rating: number) => perReview(countOf(counts, rating));
  const stars = counts.reduce((sum, { rating, count }) => sum + rating * count, 0);
  return {
    defaultRating: Math.round(perReview(stars) * 100) / 100,
    reviewsCount,
    ratingsPercentages: { 1: share(1), 2: share(2), 3: share(3), 4: share(4), 5: share(5) },
  };
}
