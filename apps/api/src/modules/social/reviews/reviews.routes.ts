import {
  deleteOwnReview,
  getOwnReview,
  getPublicReviewStats,
  getReviewStats,
  listPublicReviews,
  listReviews,
  saveOwnReview,
} from '@synchronia/domain';
import type { Shopper } from '../../../platform/actor';
import { done, type Route } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import { requireBusiness } from '../../catalogue';
import {
  findOwnReview,
  findReviews,
  findReviewStats,
  toPublicReview,
  toReview,
} from './review-views';
import { removeReview, writeReview } from './reviews';

export function reviewRoutes(route: Route, { store }: Services) {
  const visibleId = async (id: string) => (await requireBusiness(store, id)).id;

  async function ownReview(origin: string, actor: Shopper, businessId: string) {
    const row = await findOwnReview(store, actor, businessId);
    return { review: row ? toReview(origin, row) : null, isHidden: row?.isHidden ?? false };
  }

  for (const call of [getReviewStats, getPublicReviewStats])
    route(call, async ({ params }) => findReviewStats(store, await visibleId(params.id)));

  route(listReviews, async ({ actor, params, query, origin }) => {
    const { rows, paging } = await findReviews(store, actor, await visibleId(params.id), query);
    return { ...paging, reviews: rows.map((row) => toReview(origin, row)) };
  });

  route(listPublicReviews, async ({ actor, params, query }) => {
    const { rows, paging } = await findReviews(store, actor, await visibleId(params.id), query);
    return { ...paging, reviews: rows.map(toPublicReview) };
  });

  route(getOwnReview, async ({ actor, params, origin }) =>
    ownReview(origin, actor, await visibleId(params.bsnId)),
  );

  route(saveOwnReview, async ({ actor, params, body, origin }) => {
    const businessId = await visibleId(params.bsnId);
    await writeReview(store, actor, businessId, { rating: body.rating, text: body.review });
    return ownReview(origin, actor, businessId);
  });

  route(deleteOwnReview, ({ actor, params }) =>
    removeReview(store, actor, params.bsnId).then(done),
  );
}
