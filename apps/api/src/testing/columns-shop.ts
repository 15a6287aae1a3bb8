// As in table-types.ts.
export const COLUMNS = {
  'mpesa_changes.mpesa': 'ColumnType<Mpesa | null, string | null | undefined, string | null>',
};
export const FROM_DOMAIN = [];
