import { defineContract } from '../contracts/contract';

const schemas = () => import('./till.schemas');

export const checkPartnerVoucher = defineContract({
  method: 'GET',
  path: '/api/v1/partner/vouchers/{code}',
  access: 'till',
  outlastsRemoval: true,
  feature: 'groups',
  summary:
    "A voucher by its code, in any case and with or without its dash. Another business's gets 404, and too many unknown codes get 429.",
  schemas: async () => (await schemas()).checkPartnerVoucher,
});

export const redeemPartnerVoucher = defineContract({
  method: 'POST',
  path: '/api/v1/partner/vouchers/{code}/redeem',
  access: 'till',
  outlastsRemoval: true,
  feature: 'groups',
  takesIdempotencyKey: true,
  summary:
    'Uses a voucher, once. 409: `already-redeemed`, `voucher-closed`, `outside-hours` unless `anyway` is true, and `redemption-undone` for a repeat of a call that was undone since.',
  schemas: async () => (await schemas()).redeemPartnerVoucher,
});

export const undoPartnerRedemption = defineContract({
  method: 'POST',
  path: '/api/v1/partner/vouchers/{code}/undo',
  access: 'till',
  outlastsRemoval: true,
  feature: 'groups',
  summary:
    'Takes back the redemption made at `redeemedAt`, within two minutes. Harmless to repeat. 409: `too-late`, or `already-redeemed` when it was redeemed again since.',
  schemas: async () => (await schemas()).undoPartnerRedemption,
});

export const getPartnerToday = defineContract({
  method: 'GET',
  path: '/api/v1/partner/today',
  access: 'partner',
  feature: 'backoffice',
  summary:
    'Unused vouchers by deal, groups that are filling, and full groups that have yet to come. It names no shopper and no code.',
  schemas: async () => (await schemas()).getPartnerToday,
});
