import { defineContract } from '../contracts/contract';
import { limits } from '../limits';

const schemas = () => import('./partner.schemas');

export const getPartnerBusiness = defineContract({
  method: 'GET',
  path: '/api/v1/partner/business',
  access: 'partner',
  summary: "The details of the key's business.",
  schemas: async () => (await schemas()).getPartnerBusiness,
});

export const editPartnerBusiness = defineContract({
  method: 'PATCH',
  path: '/api/v1/partner/business',
  access: 'partner',
  summary: 'Changes the details that are given. Null clears one.',
  schemas: async () => (await schemas()).editPartnerBusiness,
});

export const listPartnerDeals = defineContract({
  method: 'GET',
  path: '/api/v1/partner/deals',
  access: 'partner',
  summary: "All of the business's deals, newest first, with their views and likes.",
  schemas: async () => (await schemas()).listPartnerDeals,
});

export const getPartnerDeal = defineContract({
  method: 'GET',
  path: '/api/v1/partner/deals/{id}',
  access: 'partner',
  summary: "One of the business's deals, with its views and likes.",
  schemas: async () => (await schemas()).getPartnerDeal,
});

export const postPartnerDeal = defineContract({
  method: 'POST',
  path: '/api/v1/partner/deals',
  access: 'partner',
  summary: 'Posts a deal, or offers an ended one again. One that has not ended gets 409.',
  schemas: async () => (await schemas()).postPartnerDeal,
});

export const editPartnerDeal = defineContract({
  method: 'PATCH',
  path: '/api/v1/partner/deals/{id}',
  access: 'partner',
  summary: 'Changes the values that are given. Null clears one.',
  schemas: async () => (await schemas()).editPartnerDeal,
});

export const endPartnerDeal = defineContract({
  method: 'POST',
  path: '/api/v1/partner/deals/{id}/end',
  access: 'partner',
  summary: 'Takes a deal off offer. Its vouchers stay valid. Ending it twice changes nothing.',
  schemas: async () => (await schemas()).endPartnerDeal,
});

export const withdrawPartnerDeal = defineContract({
  method: 'POST',
  path: '/api/v1/partner/deals/{id}/withdraw',
  access: 'partner',
  summary:
    'Ends a deal, cancels its unused vouchers and open groups, and tells each holder the reason.',
  schemas: async () => (await schemas()).withdrawPartnerDeal,
});

export const uploadPartnerPicture = defineContract({
  method: 'POST',
  path: '/api/v1/partner/pictures/{kind}',
  access: 'partner',
  summary: "Stores the picture in the body, for a deal's `images` or the `logo` to name.",
  maxFileBytes: limits.photoBytes,
  schemas: async () => (await schemas()).uploadPartnerPicture,
});
