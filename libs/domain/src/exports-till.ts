export { checkPartnerVoucher, redeemPartnerVoucher } from './till/till.contract';
