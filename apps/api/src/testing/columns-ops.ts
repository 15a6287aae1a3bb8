// As in table-types.ts.
export const COLUMNS = {};
export const FROM_DOMAIN = [];
