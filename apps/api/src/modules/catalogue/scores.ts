import { type DealPrices, dealSaving } from '@synchronia/domain';
import { type Expression, sql } from 'kysely';
import { isAmong, type Store } from '../../platform/database/store';
import type { DealValues } from './rules';

// A deal's stored score is its rank under Recommended First. It is its merit, moved so that the
// feed is mixed whatever circle is read: see `sharedScore`, `leadersScore` and `placeLastIf`.

interface ScoreFacts extends DealPrices {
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

/** How good a deal is by itself, from 0 to 1,000. */
export function dealMerit(facts: ScoreFacts): number {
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

const TOP_SCORE = 1000;
/** Puts any score below every other, and keeps the order among those that it is taken from. */
const LAST_PLACE = sql.lit(TOP_SCORE + 1);

/** A business's second best deal counts for a half and its third for a third, so that businesses take turns. */
export const sharedScore = (merit: number, dealsAhead: number) =>
  Math.ceil(merit / (dealsAhead + 1));

/** Halfway to the top, for the best of a category in an area, so that each category shows early. */
export const leadersScore = (merit: number) => Math.ceil((merit + TOP_SCORE) / 2);

const UNSEEN = { ageDays: 0, reviewCount: 0, ratingSum: 0, likeCount: 0, viewCount: 0 };
/** Behind so many of its business's deals, a deal is far down anyway. */
const MOST_DEALS_AHEAD = 50;

/**
 * Scores deals that are about to be stored, and moves none that is. A category's best among them
 * is taken for its leader, until the schedule has compared it with its neighbours.
 */
export async function withFirstScores<Fresh extends DealValues & { businessId: string }>(
  { db }: Store,
  deals: Fresh[],
) {
  const businessIds = [...new Set(deals.map(({ businessId }) => businessId))];
  const { rows } = await sql<{ businessId: string; scores: number[] }>`
    select owner.id as business_id, array(
      select score from deals where business_id = owner.id and ended_at is null and not ${isPlacedLast}
      order by headline_key limit ${sql.lit(MOST_DEALS_AHEAD)}) as scores
    from unnest(${businessIds}::text[]) as owner (id)`.execute(db);
  const scoresOf = new Map(rows.map(({ businessId, scores }) => [businessId, scores]));
  const scored = deals.map((deal) => ({
    ...deal,
    score: dealMerit({ ...UNSEEN, ...deal, pricePerParticipants: deal.pricePerParticipant }),
  }));
  const ledCategories = new Set<string>();

  // Equals go by what they say, so that the order of a sheet's rows changes nothing.
  const bestFirst = scored.toSorted(
    (a, b) => b.score - a.score || a.price - b.price || a.headline.localeCompare(b.headline),
  );
  for (const deal of bestFirst) {
    const merit = deal.score;
    if (deal.stock === 0) {
      deal.score -= TOP_SCORE + 1;
      continue;
    }
    const others = (scoresOf.get(deal.businessId) ?? []).sort((a, b) => b - a);
    const dealsAhead = others.filter((score, place) => score >= sharedScore(merit, place)).length;
    const isLeader = !others.length && !ledCategories.has(deal.category);
    if (isLeader) ledCategories.add(deal.category);
    deal.score = isLeader ? leadersScore(merit) : sharedScore(merit, dealsAhead);
    others.push(deal.score);
  }
  return scored;
}

/** SQL about a row of `deals`. */
export const isPlacedLast = sql<boolean>`(deals.score < 0)`;

/** Moves a locked deal behind all others, or back to its place. `isLast` is SQL about its row. */
export async function placeLastIf({ db }: Store, dealId: string, isLast: Expression<boolean>) {
  await sql`
    update deals set score = case when ${isPlacedLast} then score + ${LAST_PLACE} else score - ${LAST_PLACE} end
    where id = ${dealId} and ${isPlacedLast} <> ${isLast}`.execute(db);
}

/** SQL about a row of `deals`: its score, were it not placed last. */
export const ownScore = sql<number>`(deals.score + ${isPlacedLast}::integer * ${LAST_PLACE})`;

/**
 * A deal that is placed last stays so. Passes over one that is being written, so that it never
 * waits for an import with others locked.
 */
export async function setScores({ db }: Store, scores: { id: string; score: number }[]) {
  await sql`
    update deals set score = fresh.score - ${isPlacedLast}::integer * ${LAST_PLACE}
    from jsonb_to_recordset(${JSON.stringify(scores)}::jsonb) as fresh (id text, score integer)
    where deals.id = fresh.id and deals.id = any(array(
      select id from deals where ${isAmong(
        'id',
        scores.map(({ id }) => id),
      )}
      for no key update skip locked))`.execute(db);
}
