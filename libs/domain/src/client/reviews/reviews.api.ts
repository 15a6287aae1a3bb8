import {
  deleteOwnReview,
  getOwnReview,
  getReviewStats,
  listReviews,
  saveOwnReview,
} from '../../reviews/reviews.contract';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';

export const reviewsApi = api.injectEndpoints({
  endpoints: (build) => ({
    listReviews: build.infiniteQuery({
      ...pagedEndpoint(listReviews),
      providesTags: ['Reviews', 'People'],
    }),
    getReviewStats: build.query({ ...endpoint(getReviewStats), providesTags: ['Reviews'] }),
    getOwnReview: build.query({ ...endpoint(getOwnReview), providesTags: ['Reviews'] }),
    saveOwnReview: build.mutation({ ...endpoint(saveOwnReview), invalidatesTags: ['Reviews'] }),
    deleteOwnReview: build.mutation({ ...endpoint(deleteOwnReview), invalidatesTags: ['Reviews'] }),
  }),
});
