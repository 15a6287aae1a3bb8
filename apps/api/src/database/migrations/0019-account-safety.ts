export const accountSafety = `
select;
`;
