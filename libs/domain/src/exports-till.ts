export { addDays, countDays, isDay } from './figures/days';
export { getPartnerStats, listPartnerRedemptions } from './figures/figures.contract';
export type { Figures, Redemption, Stats } from './figures/figures.schemas';
export { termsMessagesFor } from './messages/terms-messages';
export {
  checkPartnerVoucher,
  getPartnerToday,
  redeemPartnerVoucher,
  undoPartnerRedemption,
} from './till/till.contract';
export type { TillVoucher, Today } from './till/till.schemas';
export {
  isValidAt,
  nextValidAt,
  validText,
  voucherEndsAt,
  weekMomentText,
} from './vouchers/valid-hours';
export { isWellFormedCode } from './vouchers/voucher-code';
