export const operations = `
create table contact_messages (
  id text collate "C" primary key default new_id(),
  username text not null,
  email text not null,
  message text not null,
  created_at timestamptz not null default now()
);

create table scheduled_jobs (name text primary key, due_at timestamptz not null);

create table marks (name text primary key);
`;
