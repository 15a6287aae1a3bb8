export const contactKeys = `
alter table contact_messages add column repeat_key text unique;
`;
