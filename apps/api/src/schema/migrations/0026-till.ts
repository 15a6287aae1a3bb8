export const till = `select 1`;
