import { type Insertable, sql } from 'kysely';
import { type Actor, assertOperator, type Shopper } from '../../../platform/actor';
import {
  type Database,
  inTransaction,
  isAmong,
  type Store,
  type Tables,
} from '../../../platform/database/store';
import { conflict, notFound } from '../../../platform/errors';
import { assertConfirmed, assertNotDemo, getUser } from '../../accounts';
import { keptBusinessId, requireBusiness } from '../../catalogue';
import { findOwnReview } from './review-views';

/**
 * Each mailbox has one voice for a business. One that already has several reviews of it may edit
 * them all, and one counts. An edit keeps the date, so that editing cannot lift it to the top.
 */
export async function writeReview(
  outer: Store,
  actor: Shopper,
  businessId: string,
  { rating, text }: { rating: number; text: string },
) {
  const { isDemo, removedAt } = await requireBusiness(outer, businessId);
  if (removedAt) throw notFound((say) => say.businessNotFound);
  if (!isDemo) assertNotDemo(await getUser(outer, actor.id), (say) => say.demoReview);
  await assertConfirmed(outer, actor);

  await inTransaction(outer, async (store) => {
    const { db } = store;
    const twins = await lockTwins(db, actor.id);
    const isRepeat = await hasVoice(db, businessId, twins);
    if (isRepeat && !(await findOwnReview(store, actor, businessId))) {
      throw conflict('already-reviewed', (say) => say.mailboxHasReview);
    }
    if (twins.length && !isRepeat) {
      await db
        .updateTable('reviews')
        .set({ isRepeat: true })
        .where('businessId', '=', businessId)
        .where('userId', 'in', twins)
        .execute();
    }
    await db
      .insertInto('reviews')
      .values({ businessId, userId: actor.id, rating, text, isRepeat, createdAt: store.clock() })
      .onConflict((conflict) =>
        conflict.columns(['userId', 'businessId']).doUpdateSet({ rating, text, isRepeat }),
      )
      .execute();
  });
}

/** Holds every account of the user's mailbox until the transaction ends, and names the others. */
async function lockTwins(db: Database, userId: string) {
  const accounts = await db
    .selectFrom('users')
    .select('id')
    .where('mailbox', '=', db.selectFrom('users').select('mailbox').where('id', '=', userId))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return accounts.map(({ id }) => id).filter((id) => id !== userId);
}

/** Whether one of these has a confirmed review that counts, or has had one hidden. */
async function hasVoice(db: Database, businessId: string, userIds: string[]) {
  const isTheirs = sql<boolean>`business_id = ${businessId} and ${isAmong('userId', userIds)}`;
  const counted = db
    .selectFrom('reviews')
    .innerJoin('users', 'users.id', 'reviews.userId')
    .select('userId')
    .where(isTheirs)
    .where('isRepeat', '=', false)
    .where('isVerified', '=', true);
  const hidden = db.selectFrom('hiddenReviews').select('userId').where(isTheirs);
  return userIds.length > 0 && (await counted.unionAll(hidden).execute()).length > 0;
}

export const removeReview = ({ db }: Store, actor: Shopper, businessId: string) =>
  db
    .deleteFrom('reviews')
    .where('businessId', '=', keptBusinessId(businessId))
    .where('userId', '=', actor.id)
    .execute();

/** The mark is on the writer and the business, so it outlasts a rewrite. False for no such review. */
export async function setReviewHidden(
  { db, clock }: Store,
  actor: Actor,
  id: string,
  isHidden: boolean,
) {
  assertOperator(actor);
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

export const addDemoReviews = ({ db }: Store, reviews: Insertable<Tables['reviews']>[]) =>
  db.insertInto('reviews').values(reviews).execute();

export const forgetReviews = ({ db }: Store, userId: string, before: Date) =>
  db.deleteFrom('reviews').where('userId', '=', userId).where('createdAt', '<', before).execute();
