import { defineContract } from '../contracts/contract';

const schemas = () => import('./till.schemas');

export const checkPartnerVoucher = defineContract({
  method: 'GET',
  path: '/api/v1/partner/vouchers/{code}',
  access: 'till',
  outlastsRemoval: true,
  feature: 'groups',
  summary:
    "A voucher by its code, in any case and with or without its dash. Another business's gets 404.",
  schemas: async () => (await schemas()).forCode,
});

export const redeemPartnerVoucher = defineContract({
  method: 'POST',
  path: '/api/v1/partner/vouchers/{code}/redeem',
  access: 'till',
  outlastsRemoval: true,
  feature: 'groups',
  takesIdempotencyKey: true,
  summary: 'Uses a voucher, once. 409: `already-redeemed`, `voucher-closed`.',
  schemas: async () => (await schemas()).forCode,
});
