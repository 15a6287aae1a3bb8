import {
  deleteOwnReview,
  getOwnReview,
  getReviewStats,
  listReviews,
  saveOwnReview,
  serverMessages,
} from '@synchronia/domain';
import { inTransaction, type Store } from '../../../platform/database/store';
import { ApiError, notFound } from '../../../app/http/api-error';
import type { Route } from '../../../app/http/router';
import type { Services } from '../../../app/services';
import { assertConfirmed } from '../../accounts/auth/assert-confirmed';
import { businessesRepository } from '../../catalogue/businesses.repository';
import { accountsRepository } from '../../accounts/profile/accounts.repository';
import { assertNotDemo } from '../../accounts/profile/demo-guard';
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
    throw new ApiError(409, 'already-reviewed', serverMessages.mailboxHasReview);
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

  route(listReviews, async ({ params, query, caller, origin }) => {
    const { id } = await businesses.require(params.id);
    const { rows, paging } = await reviews.findPage(id, caller.viewer?.id, query);
    return { ...paging, reviews: rows.map((row) => toReview(origin, row)) };
  });

  route(getOwnReview, async ({ params, viewer, origin }) => {
    const { id } = await businesses.require(params.bsnId);
    return ownReview(origin, id, viewer.id);
  });

  route(saveOwnReview, async ({ params, body, viewer, origin }) => {
    const { id, isDemo, removedAt } = await businesses.require(params.bsnId);
    if (removedAt) throw notFound(serverMessages.businessNotFound);
    if (!isDemo) assertNotDemo(await accounts.get(viewer.id), serverMessages.demoReview);
    await assertConfirmed(store, viewer.id);
    const authorship = { businessId: id, userId: viewer.id };
    const content = { rating: body.rating, text: body.review };
    await inTransaction(store, (inner) => saveOncePerMailbox(inner, authorship, content));
    return ownReview(origin, id, viewer.id);
  });

  route(deleteOwnReview, async ({ params, viewer }) => {
    await reviews.remove({ businessId: params.bsnId, userId: viewer.id });
    return { ok: true };
  });
}
