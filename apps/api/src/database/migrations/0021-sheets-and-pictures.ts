export const sheetsAndPictures = `
select;
`;
