export const operatorConsole = `select 1`;
