export const identity = `
create table email_confirmations (
  token_hash text collate "C" primary key,
  user_id text collate "C" not null references users on delete cascade,
  expires_at timestamptz not null
);
create index on email_confirmations (user_id);
`;
