// Groups and vouchers: taking a deal, and using it.

export { cancelHoldings } from './cancel-holdings';
export { freeSeats, settleDeals } from './deal-turn';
export { type GroupRow, groupViews } from './groups/group-views';
export { groupRoutes } from './groups/groups.routes';
export { openGroup, takeSeat } from './groups/groups';
export { isSoldOut } from './lapse-conditions';
export { voucherRoutes } from './vouchers/vouchers.routes';
export * from './exports-shop';
export * from './exports-till';
export * from './exports-ops';
