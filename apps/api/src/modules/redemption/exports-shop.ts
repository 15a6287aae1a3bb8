export { stockTaken, usableVouchers } from './holdings';
