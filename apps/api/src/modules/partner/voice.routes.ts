import {
  deletePartnerUpdate,
  deleteReply,
  listPartnerReviews,
  listPartnerUpdates,
  listPublicUpdates,
  listUpdates,
  postPartnerUpdate,
  replyToReview,
  reportPartnerReview,
} from '@synchronia/domain';
import { done, type Route } from '../../platform/doors';
import { featureOff } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { requireBusiness } from '../catalogue';
import { reportReviewOf } from '../moderation';
import {
  countFollowers,
  deleteUpdate,
  findOwnReviews,
  findUpdates,
  postUpdate,
  setReply,
} from '../social';

/** What a business says to shoppers: replies and updates. */
export function voiceRoutes(route: Route, services: Pick<Services, 'settings' | 'store'>) {
  const { store } = services;

  route(listPartnerReviews, ({ actor, query }) => findOwnReviews(store, actor, query));

  route(replyToReview, ({ actor, params, body }) => setReply(store, actor, params.id, body.text));

  route(deleteReply, ({ actor, params }) => setReply(store, actor, params.id, null));

  route(reportPartnerReview, ({ actor, params, body }) =>
    reportReviewOf(store, actor, { ...body, reviewId: params.id }).then(done),
  );

  route(listPartnerUpdates, async ({ actor: { businessId }, query }) => ({
    ...(await findUpdates(store, businessId, query)),
    followers: await countFollowers(store, businessId),
  }));

  route(postPartnerUpdate, async ({ actor, body }) => ({
    update: await postUpdate(services, actor, body.text),
  }));

  route(deletePartnerUpdate, ({ actor, params }) =>
    deleteUpdate(store, actor, params.id).then(done),
  );

  for (const call of [listUpdates, listPublicUpdates])
    route(call, async ({ params, query }) => {
      if (!store.features.includes('backoffice')) throw featureOff();
      const { id, removedAt } = await requireBusiness(store, params.id);
      // The operator may have removed it for what it said.
      return removedAt
        ? { currentPage: query.page, totalPages: 0, updates: [] }
        : findUpdates(store, id, query);
    });
}
