export const accountSafety = `
alter table email_confirmations add column return_to text;
`;
