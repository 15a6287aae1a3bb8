export const language = `
alter table users add language text not null default 'en';
`;
