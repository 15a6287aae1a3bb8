import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import {
  dealMerit,
  isOnOffer,
  isPlacedLast,
  leadersScore,
  ownScore,
  setScores,
  sharedScore,
} from '../../catalogue';
import { isSoldOut, settleDeals } from '../../redemption';

const BATCH_SIZE = 500;
const DAY_MS = 86_400_000;

type Rated = Awaited<ReturnType<typeof readBatch>>[number];
type Scored = Rated & { score: number };

async function readBatch(
  store: Store,
  after: { businessId: string; headlineKey: string; id: string },
) {
  const deals = await store.db
    .selectFrom('deals')
    .leftJoin('businessRatings', 'businessRatings.businessId', 'deals.businessId')
    .select([
      'id',
      'deals.businessId',
      'headlineKey',
      'createdAt',
      'startsAt',
      'price',
      'regularPrice',
    ])
    .select([
      'pricePerParticipant as pricePerParticipants',
      sql<string>`concat(coarse_cell, category)`.as('field'),
      ownScore.as('storedScore'),
      isPlacedLast.as('isPlacedLast'),
      isSoldOut(store).as('isSoldOut'),
      isOnOffer(store).as('isOnOffer'),
      sql<number>`coalesce(review_count, 0)`.as('reviewCount'),
      sql<number>`coalesce(rating_sum, 0)`.as('ratingSum'),
      sql<number>`(select count(*) from likes where deal_id = deals.id)`.as('likeCount'),
      sql<number>`(select count(*) from deal_views where deal_id = deals.id)`.as('viewCount'),
    ])
    .where('endedAt', 'is', null)
    .where(
      sql<boolean>`(deals.business_id, headline_key, id) > (${after.businessId}, ${after.headlineKey}, ${after.id})`,
    )
    .orderBy('deals.businessId')
    .orderBy('headlineKey')
    .orderBy('id')
    .limit(BATCH_SIZE)
    .execute();
  return deals.map((deal) => {
    const offeredAt = Math.max(+deal.createdAt, +(deal.startsAt ?? 0));
    return {
      ...deal,
      merit: dealMerit({ ...deal, ageDays: (+store.clock() - offeredAt) / DAY_MS }),
    };
  });
}

/** Each business's deals that have not ended, the best first. */
async function* dealsByBusiness(store: Store, signal?: AbortSignal) {
  const bestFirst = (deals: Rated[]) => deals.sort((a, b) => b.merit - a.merit);
  const own: Rated[] = [];
  let batch: Rated[];
  do {
    signal?.throwIfAborted();
    batch = await readBatch(store, own.at(-1) ?? { businessId: '', headlineKey: '', id: '' });
    for (const deal of batch) {
      if (own[0] && own[0].businessId !== deal.businessId) yield bestFirst(own.splice(0));
      own.push(deal);
    }
  } while (batch.length === BATCH_SIZE);
  yield bestFirst(own);
}

/** Runs on a schedule and never for one like, so that cards stay put while a shopper pages. */
export async function refreshScores(store: Store, signal?: AbortSignal) {
  /** By area and category. Each is written once it is beaten, or at the end. */
  const leaders = new Map<string, Scored>();
  const unwritten: Scored[] = [];

  async function write(atLeast: number) {
    while (unwritten.length >= atLeast) {
      const deals = unwritten.splice(0, BATCH_SIZE);
      const changed = deals.filter(({ score, storedScore }) => score !== storedScore);
      await setScores(
        store,
        changed.map(({ id, score }) => ({ id, score })),
      );
      const misplaced = deals.filter((deal) => deal.isPlacedLast !== deal.isSoldOut);
      if (misplaced.length)
        await settleDeals(store, { dealIds: misplaced.map(({ id }) => id), signal });
    }
  }

  for await (const deals of dealsByBusiness(store, signal)) {
    let dealsAhead = 0;
    for (const [place, rated] of deals.entries()) {
      // What cannot be had holds no other deal back, and leads nothing.
      const canBeHad = rated.isOnOffer && !rated.isSoldOut;
      const isFirst = canBeHad && dealsAhead === 0;
      const deal = { ...rated, score: sharedScore(rated.merit, canBeHad ? dealsAhead++ : place) };
      const leader = leaders.get(deal.field);
      const takesLead = isFirst && deal.merit > (leader?.merit ?? -1);
      if (takesLead) leaders.set(deal.field, deal);
      const settled = takesLead ? leader : deal;
      if (settled) unwritten.push(settled);
    }
    await write(BATCH_SIZE);
  }
  for (const deal of leaders.values()) unwritten.push({ ...deal, score: leadersScore(deal.merit) });
  await write(1);
}
