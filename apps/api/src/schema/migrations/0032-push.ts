export const push = `select 1`;
