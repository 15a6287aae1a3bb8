export { tillRoutes } from './till/till.routes';
export { addDemoVouchers } from './vouchers/vouchers';
