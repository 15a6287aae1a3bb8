import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { dealScore, setScores } from '../../catalogue';
import { isCounted } from '../../social';

const BATCH_SIZE = 500;
const DAY_MS = 86_400_000;

/** Runs on a schedule and never for one like, so that cards stay put while a shopper pages. */
export async function refreshScores(store: Store, signal?: AbortSignal) {
  const { db, clock } = store;
  const now = clock();
  const ofBusiness = sql`reviews where reviews.business_id = deals.business_id and ${isCounted}`;
  let lastId: string | undefined = '';

  while (lastId !== undefined) {
    signal?.throwIfAborted();
    const deals = await db
      .selectFrom('deals')
      .select(['id', 'score', 'createdAt', 'startsAt', 'price', 'regularPrice'])
      .select([
        'pricePerParticipant as pricePerParticipants',
        sql<number>`(select count(*) from ${ofBusiness})`.as('reviewCount'),
        sql<number>`(select coalesce(sum(rating), 0) from ${ofBusiness})`.as('ratingSum'),
        sql<number>`(select count(*) from likes where deal_id = deals.id)`.as('likeCount'),
        sql<number>`(select count(*) from deal_views where deal_id = deals.id)`.as('viewCount'),
      ])
      .where('endedAt', 'is', null)
      .where('id', '>', lastId as string)
      .orderBy('id')
      .limit(BATCH_SIZE)
      .execute();

    const changed = deals.flatMap((deal) => {
      const offeredAt = Math.max(+deal.createdAt, +(deal.startsAt ?? 0));
      const score = dealScore({ ...deal, ageDays: (+now - offeredAt) / DAY_MS });
      return score === deal.score ? [] : { id: deal.id, score };
    });
    await setScores(store, changed);
    lastId = deals.at(-1)?.id;
  }
}
