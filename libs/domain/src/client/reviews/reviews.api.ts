import { getReviewStats, listReviews } from '../../reviews/reviews.contract';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';

export const reviewsApi = api.injectEndpoints({
  endpoints: (build) => ({
    listReviews: build.infiniteQuery(pagedEndpoint(listReviews)),
    getReviewStats: build.query(endpoint(getReviewStats)),
  }),
});
