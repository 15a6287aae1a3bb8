import { defineContract } from '../contracts/contract';

const schemas = () => import('./reviews.schemas');

export const listReviews = defineContract({
  method: 'GET',
  path: '/api/v1/business/{id}/reviews',
  access: 'identity',
  summary:
    "A business's reviews: those with `usedVoucher`, then the rest, each newest first. A `rating` of 0 keeps all.",
  schemas: async () => (await schemas()).listReviews,
});

export const getReviewStats = defineContract({
  method: 'GET',
  path: '/api/v1/business/stats/{id}/reviews',
  access: 'identity',
  summary: "A business's average rating, review count and share of each rating.",
  schemas: async () => (await schemas()).getReviewStats,
});

export const getOwnReview = defineContract({
  method: 'GET',
  path: '/api/v1/business/{bsnId}/reviews/mine',
  feature: 'reviews',
  summary: "The caller's review of a business, or null.",
  schemas: async () => (await schemas()).getOwnReview,
});

export const saveOwnReview = defineContract({
  method: 'PUT',
  path: '/api/v1/business/{bsnId}/reviews/mine',
  feature: 'reviews',
  summary:
    "Writes or replaces the caller's one review of a business. 403: `confirm-email`. 409: `already-reviewed`, for a second account of one mailbox.",
  schemas: async () => (await schemas()).saveOwnReview,
});

export const deleteOwnReview = defineContract({
  method: 'DELETE',
  path: '/api/v1/business/{bsnId}/reviews/mine',
  feature: 'reviews',
  summary: "Deletes the caller's review of a business. Harmless to repeat.",
  schemas: async () => (await schemas()).deleteOwnReview,
});
