const hours = 'ColumnType<ServiceHours[], string | undefined, string>';

// As in table-types.ts.
export const COLUMNS = {
  'deal_tallies.measure': "'views' | 'likes' | 'claimed' | 'redeemed'",
  'groups.valid': hours,
  'vouchers.redeemed_by': "'shopper' | 'device' | 'key' | null",
  'vouchers.valid': hours,
};
export const FROM_DOMAIN = [];
