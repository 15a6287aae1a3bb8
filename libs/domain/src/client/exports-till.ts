export { useVoucherWait } from './voucher-wait';
