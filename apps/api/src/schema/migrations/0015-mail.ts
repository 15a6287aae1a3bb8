export const mail = `
-- A mail belongs to a profile, a login or a contact message, and is deleted with it.
alter table queued_mails
  alter user_id drop not null,
  alter text drop not null,
  add auth_user_id text references auth_users on delete cascade,
  add contact_message_id text collate "C" references contact_messages on delete cascade,
  add recipient text,
  add reply_to text,
  add sealed_secret text,
  add expires_at timestamptz,
  add check (num_nonnulls(user_id, auth_user_id, contact_message_id) = 1),
  add check (num_nonnulls(text, sealed_secret) = 1),
  add check (user_id is not null or recipient is not null);
create index on queued_mails (auth_user_id);
create index on queued_mails (contact_message_id);
`;
