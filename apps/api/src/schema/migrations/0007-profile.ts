export const profile = `
create table unsaved_photos (
  key text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  uploaded_at timestamptz not null
);
create index on unsaved_photos (user_id, uploaded_at);

create index on contact_messages (lower(email));
`;
