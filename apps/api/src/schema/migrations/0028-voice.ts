export const voice = `select 1`;
