export const contactKeys = `
select;
`;
