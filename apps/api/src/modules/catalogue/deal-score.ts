import { type DealPrices, dealSaving } from '@synchronia/domain';

export interface ScoreFacts extends DealPrices {
  ageDays: number;
  /** Of the business's reviews. */
  reviewCount: number;
  ratingSum: number;
  likeCount: number;
  viewCount: number;
}

const FRESHNESS_HALF_LIFE_DAYS = 14;
const BEST_SAVING_PERCENT = 60;
// A business starts with a few imagined middling reviews, so that one rave does not top the feed.
const PRIOR = { reviewCount: 3, rating: 3.5 };

/** Grows from 0 towards 1, and is a half at `halfway`. */
const levelling = (count: number, halfway: number) => count / (count + halfway);

/** The rank under Recommended First, from 0 to 1,000. */
export function dealScore(facts: ScoreFacts): number {
  // Whole days, so that a refresh rewrites a deal at most once a day for its age.
  const freshness = 0.5 ** (Math.max(0, Math.floor(facts.ageDays)) / FRESHNESS_HALF_LIFE_DAYS);
  const saving = Math.min(1, (dealSaving(facts)?.percent ?? 0) / BEST_SAVING_PERCENT);
  const stars =
    (facts.ratingSum + PRIOR.reviewCount * PRIOR.rating) / (facts.reviewCount + PRIOR.reviewCount);
  return Math.round(
    250 * freshness +
      300 * saving +
      200 * ((stars - 1) / 4) +
      170 * levelling(facts.likeCount, 10) +
      80 * levelling(facts.viewCount, 100),
  );
}
