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
  access: 'till',
  summary: "All of the business's deals, newest first, with their views and likes.",
  schemas: async () => (await schemas()).listPartnerDeals,
});

export const getPartnerDeal = defineContract({
  method: 'GET',
  path: '/api/v1/partner/deals/{id}',
  access: 'till',
  summary: "One of the business's deals, with its views and likes.",
  schemas: async () => (await schemas()).getPartnerDeal,
});

export const postPartnerDeal = defineContract({
  method: 'POST',
  path: '/api/v1/partner/deals',
  access: 'partner',
  takesIdempotencyKey: true,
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

export const pausePartnerDeal = defineContract({
  method: 'POST',
  path: '/api/v1/partner/deals/{id}/pause',
  access: 'till',
  summary:
    'Shows a deal as sold out until it is resumed, or with `forToday` until midnight. Its vouchers stay valid. 409: `deal-ended`.',
  schemas: async () => (await schemas()).pausePartnerDeal,
});

export const resumePartnerDeal = defineContract({
  method: 'POST',
  path: '/api/v1/partner/deals/{id}/resume',
  access: 'till',
  summary: 'Offers a paused deal again. Harmless to repeat. 409: `deal-ended`.',
  schemas: async () => (await schemas()).getPartnerDeal,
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
  summary:
    "Stores the picture in the body, for a deal's `images`, the `logo` or the `cover` to name.",
  maxFileBytes: limits.photoBytes,
  schemas: async () => (await schemas()).uploadPartnerPicture,
});

export const getMpesa = defineContract({
  method: 'GET',
  path: '/api/v1/partner/mpesa',
  access: 'owner',
  feature: 'backoffice',
  summary: 'Where shoppers pay the business, and the latest changes to that, newest first.',
  schemas: async () => (await schemas()).getMpesa,
});

export const setMpesa = defineContract({
  method: 'PUT',
  path: '/api/v1/partner/mpesa',
  access: 'owner',
  feature: 'backoffice',
  summary: 'Sets the M-Pesa details that vouchers show. If they differ, every owner is told.',
  schemas: async () => (await schemas()).setMpesa,
});

export const removeMpesa = defineContract({
  method: 'DELETE',
  path: '/api/v1/partner/mpesa',
  access: 'owner',
  feature: 'backoffice',
  summary: 'Takes the M-Pesa details off its vouchers. If there were any, every owner is told.',
  schemas: async () => (await schemas()).getMpesa,
});

export const markMpesaSeen = defineContract({
  method: 'POST',
  path: '/api/v1/partner/mpesa/seen',
  access: 'owner',
  feature: 'backoffice',
  summary: 'Stops warning this device of the change with the id `upTo`, and of earlier ones.',
  schemas: async () => (await schemas()).markMpesaSeen,
});
