import { defineContract } from '../contracts/contract';

const schemas = () => import('./vouchers.schemas');

export const claimVoucher = defineContract({
  method: 'POST',
  path: '/api/v1/deals/{dealId}/vouchers',
  feature: 'groups',
  summary:
    'A voucher for one shopper alone. Asking again gives the same unused one. 409: `price-changed` when the price is above `expectedPrice`, `sold-out`, `deal-ended`, `already-claimed`, `already-in-group`. 403: `confirm-email`.',
  schemas: async () => (await schemas()).claimVoucher,
});

export const listVouchers = defineContract({
  method: 'GET',
  path: '/api/v1/vouchers',
  feature: 'groups',
  summary: "The caller's vouchers, active ones first.",
  schemas: async () => (await schemas()).listVouchers,
});

export const getVoucher = defineContract({
  method: 'GET',
  path: '/api/v1/vouchers/{id}',
  feature: 'groups',
  summary: "One of the caller's vouchers.",
  schemas: async () => (await schemas()).forVoucher,
});

export const redeemVoucher = defineContract({
  method: 'POST',
  path: '/api/v1/vouchers/{id}/redeem',
  feature: 'groups',
  takesIdempotencyKey: true,
  summary:
    'Uses a voucher, once. 409: `already-redeemed`, `voucher-closed`, `outside-hours`, and `redemption-undone` for a repeat of a call that the business has undone.',
  schemas: async () => (await schemas()).forVoucher,
});

export const cancelVoucher = defineContract({
  method: 'POST',
  path: '/api/v1/vouchers/{id}/cancel',
  feature: 'groups',
  summary: 'Gives an unused voucher back. 409: `already-redeemed`.',
  schemas: async () => (await schemas()).forVoucher,
});
