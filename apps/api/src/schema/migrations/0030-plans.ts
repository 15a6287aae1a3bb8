export const plans = `select 1`;
