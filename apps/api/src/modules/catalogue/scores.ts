import { type DealPrices, dealSaving } from '@synchronia/domain';
import { sql } from 'kysely';
import { isAmong, type Store } from '../../platform/database/store';
import type { DealValues } from './rules';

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

const UNSEEN = { ageDays: 0, reviewCount: 0, ratingSum: 0, likeCount: 0, viewCount: 0 };

export const firstScore = (deal: DealValues) =>
  dealScore({ ...UNSEEN, ...deal, pricePerParticipants: deal.pricePerParticipant });

/** Passes over a deal that is being written, so that it never waits for an import with others locked. */
export async function setScores({ db }: Store, scores: { id: string; score: number }[]) {
  await sql`
    update deals set score = fresh.score
    from jsonb_to_recordset(${JSON.stringify(scores)}::jsonb) as fresh (id text, score integer)
    where deals.id = fresh.id and deals.id = any(array(
      select id from deals where ${isAmong(
        'id',
        scores.map(({ id }) => id),
      )}
      for no key update skip locked))`.execute(db);
}
