// Groups and vouchers: taking a deal, and using it.
export { cancelHoldings } from './cancel-holdings';
export { freeSeats, settleDeals } from './deal-turn';
export { groupViews } from './groups/group-views';
export { openGroup, takeSeat } from './groups/groups';
export { groupRoutes } from './groups/groups.routes';
export { findOpenSeats, mayHaveOpenSeats, type OpenSeats } from './groups/open-seats';
export { followPlans } from './groups/reminders';
export { seatFreed, seatTaken } from './groups/seat-events';
export { stockTaken, usableVouchers } from './holdings';
export { isSoldOut, stockLeft } from './lapse-conditions';
export { tillRoutes } from './till/till.routes';
export { addDemoVouchers } from './vouchers/vouchers';
export { voucherRoutes } from './vouchers/vouchers.routes';
export { eraseNote, forgetNotes, requireNoteSeat } from './groups/notes';
