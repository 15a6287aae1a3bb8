import {
  deleteOwnReview,
  getOwnReview,
  getReviewStats,
  listReviews,
  saveOwnReview,
} from '@synchronia/domain';
import { shopperIdOf } from '../../../platform/actor';
import { inTransaction, type Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import { DomainError, notFound } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { assertConfirmed } from '../../accounts/auth/assert-confirmed';
import { accountsRepository } from '../../accounts/profile/accounts.repository';
import { assertNotDemo } from '../../accounts/profile/demo-guard';
import { businessesRepository } from '../../catalogue/businesses.repository';
import { toReviewStats } from './review-stats';
import { toReview } from './review.wire';
import { reviewsRepository } from './reviews.repository';

/** A mailbox that already has several reviews of a business may edit them all, and one counts. */
async function saveOncePerMailbox(
  store: Store,
  authorship: { businessId: string; userId: string },
  content: { rating: number; text: string },
) {
  const reviews = reviewsRepository(store);
  const others = await reviews.lockMailbox(authorship.userId);
  const isRepeat = others.length > 0 && (await reviews.hasVoice(authorship.businessId, others));
  if (isRepeat && !(await reviews.findOwn(authorship))) {
    throw new DomainError('conflict', 'already-reviewed', (say) => say.mailboxHasReview);
  }
  if (others.length > 0 && !isRepeat) await reviews.markRepeats(authorship.businessId, others);
  await reviews.save(authorship, { ...content, isRepeat });
}

export function reviewRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const accounts = accountsRepository(store);
  const businesses = businessesRepository(store);
  const reviews = reviewsRepository(store);

  async function ownReview(origin: string, businessId: string, userId: string) {
    const row = await reviews.findOwn({ businessId, userId });
    return { review: row ? toReview(origin, row) : null, isHidden: row?.isHidden ?? false };
  }

  route(getReviewStats, async ({ params }) => {
    const { id } = await businesses.require(params.id);
    return toReviewStats(await reviews.countByRating(id));
  });

  route(listReviews, async ({ params, query, actor, origin }) => {
    const { id } = await businesses.require(params.id);
    const { rows, paging } = await reviews.findPage(id, shopperIdOf(actor), query);
    return { ...paging, reviews: rows.map((row) => toReview(origin, row)) };
  });

  route(getOwnReview, async ({ params, actor, origin }) => {
    const { id } = await businesses.require(params.bsnId);
    return ownReview(origin, id, actor.id);
  });

  route(saveOwnReview, async ({ params, body, actor, origin }) => {
    const { id, isDemo, removedAt } = await businesses.require(params.bsnId);
    if (removedAt) throw notFound((say) => say.businessNotFound);
    if (!isDemo) assertNotDemo(await accounts.get(actor.id), (say) => say.demoReview);
    await assertConfirmed(store, actor.id);
    const authorship = { businessId: id, userId: actor.id };
    const content = { rating: body.rating, text: body.review };
    await inTransaction(store, (inner) => saveOncePerMailbox(inner, authorship, content));
    return ownReview(origin, id, actor.id);
  });

  route(deleteOwnReview, async ({ params, actor }) => {
    await reviews.remove({ businessId: params.bsnId, userId: actor.id });
    return { ok: true };
  });
}
