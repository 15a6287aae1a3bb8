import { defineContract } from '../contracts/contract';

const schemas = () => import('./voice.schemas');

export const listPartnerReviews = defineContract({
  method: 'GET',
  path: '/api/v1/partner/reviews',
  access: 'partner',
  feature: 'backoffice',
  summary: "The business's reviews and its rating. Nothing says who wrote one.",
  schemas: async () => (await schemas()).listPartnerReviews,
});

export const replyToReview = defineContract({
  method: 'PUT',
  path: '/api/v1/partner/reviews/{id}/reply',
  access: 'partner',
  feature: 'backoffice',
  summary: "Writes or replaces the business's public reply to a review.",
  schemas: async () => (await schemas()).replyToReview,
});

export const deleteReply = defineContract({
  method: 'DELETE',
  path: '/api/v1/partner/reviews/{id}/reply',
  access: 'partner',
  feature: 'backoffice',
  summary: 'Takes a reply back. Harmless to repeat.',
  schemas: async () => (await schemas()).deleteReply,
});

export const reportPartnerReview = defineContract({
  method: 'POST',
  path: '/api/v1/partner/reviews/{id}/report',
  access: 'partner',
  feature: 'backoffice',
  summary: 'Asks the operator to look at a review. Harmless to repeat.',
  schemas: async () => (await schemas()).reportPartnerReview,
});

export const listPartnerUpdates = defineContract({
  method: 'GET',
  path: '/api/v1/partner/updates',
  access: 'partner',
  feature: 'backoffice',
  summary: "The business's updates, newest first, and how many follow it.",
  schemas: async () => (await schemas()).listPartnerUpdates,
});

export const postPartnerUpdate = defineContract({
  method: 'POST',
  path: '/api/v1/partner/updates',
  access: 'partner',
  feature: 'backoffice',
  summary:
    'Posts an update and tells the followers. The same words again within a day post nothing.',
  schemas: async () => (await schemas()).postPartnerUpdate,
});

export const deletePartnerUpdate = defineContract({
  method: 'DELETE',
  path: '/api/v1/partner/updates/{id}',
  access: 'partner',
  feature: 'backoffice',
  summary: 'Deletes an update, and its notifications.',
  schemas: async () => (await schemas()).deletePartnerUpdate,
});

export const listUpdates = defineContract({
  method: 'GET',
  path: '/api/v1/business/{id}/updates',
  access: 'identity',
  feature: 'backoffice',
  summary: "A business's updates, newest first.",
  schemas: async () => (await schemas()).listUpdates,
});
