import { limits } from '../limits';
import {
  deleteOwnReview,
  getOwnReview,
  getReviewStats,
  listReviews,
  saveOwnReview,
} from '../reviews/reviews.contract';
import type { Review } from '../reviews/reviews.schemas';
import { api, PUBLIC_TWIN } from './api/base-api';
import { endpoint, pagedEndpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail, usePagedList } from './api/queries';
import { tellOutcome } from './notices';
import { useClientDispatch, useMessages } from './store-hooks';

/** The endpoints for a business's reviews and the user's own. */
export const reviewsApi = api.injectEndpoints({
  endpoints: (build) => ({
    listReviews: build.infiniteQuery({
      ...pagedEndpoint(listReviews),
      ...PUBLIC_TWIN,
      // A business's reply comes with a notification.
      providesTags: ['Reviews', 'People', 'Notifications'],
    }),
    // Apart from the list, since a first screen brings only as many as a deal's page shows.
    listFirstReviews: build.query({
      ...endpoint(listReviews),
      ...PUBLIC_TWIN,
      providesTags: ['Reviews', 'People', 'Notifications'],
    }),
    getReviewStats: build.query({
      ...endpoint(getReviewStats),
      ...PUBLIC_TWIN,
      providesTags: ['Reviews'],
    }),
    getOwnReview: build.query({ ...endpoint(getOwnReview), providesTags: ['Reviews'] }),
    saveOwnReview: build.mutation({ ...endpoint(saveOwnReview), invalidatesTags: ['Reviews'] }),
    deleteOwnReview: build.mutation({ ...endpoint(deleteOwnReview), invalidatesTags: ['Reviews'] }),
  }),
});

const reviewsOf = (page: { reviews: Review[] }) => page.reviews;

/** A `rating` of 0 keeps all of them. */
export const useReviews = (id: string, rating: number) =>
  usePagedList(
    reviewsApi.useListReviewsInfiniteQuery({ params: { id }, query: { rating } }),
    reviewsOf,
  );

/** The few reviews that a deal's page shows of its business. None until they have loaded. */
export const useFirstReviews = (id: string) =>
  reviewsApi
    .useListFirstReviewsQuery({ params: { id } })
    .currentData?.reviews.slice(0, limits.firstReviews) ?? [];

/** A business's average rating, and the share of each. */
export const useReviewStats = (id: string) =>
  toDetail(reviewsApi.useGetReviewStatsQuery({ params: { id } }, DETAIL_OPTIONS), (stats) => stats);

/** The user's one review of a business. Only for use while the feature `reviews` is on. */
export function useOwnReview(bsnId: string) {
  const messages = useMessages();
  const dispatch = useClientDispatch();
  const params = { bsnId };
  const query = reviewsApi.useGetOwnReviewQuery({ params }, DETAIL_OPTIONS);
  const [save] = reviewsApi.useSaveOwnReviewMutation();
  const [remove] = reviewsApi.useDeleteOwnReviewMutation();

  return {
    ...toDetail(query, (answer) => answer),
    save: (body: { rating: number; review: string }) =>
      dispatch(tellOutcome(save({ params, body }), messages.reviews.saved)),
    remove: () => dispatch(tellOutcome(remove({ params }), messages.reviews.deleted)),
  };
}
