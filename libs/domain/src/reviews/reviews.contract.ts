import { defineContract } from '../contracts/contract';

const schemas = () => import('./reviews.schemas');

export const listReviews = defineContract({
  method: 'GET',
  path: '/api/v1/business/{id}/reviews',
  access: 'identity',
  summary: "A business's reviews, newest first. A `rating` of 0 keeps all of them.",
  schemas: async () => (await schemas()).listReviews,
});

export const getReviewStats = defineContract({
  method: 'GET',
  path: '/api/v1/business/stats/{id}/reviews',
  access: 'identity',
  summary: "A business's average rating, review count and share of each rating.",
  schemas: async () => (await schemas()).getReviewStats,
});
