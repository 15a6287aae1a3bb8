const aWeek = () => ({ from: '2031-01-01', to: '2031-01-07' });

/**
 * For the access and bad-input tests, which call every contract: by contract name, what makes a good
 * request of it. Each is `async ({ server, business, deal, shopper, voucher, owner, operator }) => values`, where
 * `values` are by field name (see `goodRequest`), and `file` is the body of an upload. By default
 * `id` is the deal's and `code` the voucher's. A contract that needs nothing else needs no line.
 */
export const GOOD_VALUES = {
  getPartnerStats: aWeek,
  listPartnerRedemptions: aWeek,
};

// Names of contracts, for back-office-access.test.ts: public ones, those that role `staff` may call, and those that a key may not.
export const FOR_ANYONE = [];
export const FOR_STAFF = ['undoPartnerRedemption'];
export const NOT_FOR_KEYS = [];
