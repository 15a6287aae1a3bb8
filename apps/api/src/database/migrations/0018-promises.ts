export const promises = `
select;
`;
