export const push = `
-- One row. Here, every server finds the same pair, and a backup holds it.
create table push_keys (
  is_only boolean primary key default true check (is_only),
  public_key text not null,
  private_key text not null
);

-- Whoever knows the columns named secret can end it, so no export holds them.
create table push_subscriptions (
  id text collate "C" primary key default new_id(),
  user_id text collate "C" not null references users on delete cascade,
  host text not null,
  secret_endpoint text collate "C" not null,
  secret_p256dh text not null,
  secret_auth text not null,
  -- Firebase keeps no session here, and its sign-in is known by its time.
  secret_session_id text collate "C" references auth_sessions on delete cascade,
  signed_in_at timestamptz,
  -- When that sign-in was last known to stand.
  vouched_at timestamptz not null,
  expires_at timestamptz not null,
  resting_until timestamptz,
  refused_at timestamptz
);
-- An index entry is too small for the longest endpoint.
create unique index on push_subscriptions (md5(secret_endpoint));
create index on push_subscriptions (user_id);
create index on push_subscriptions (secret_session_id);

create table switched_off_pushes (
  user_id text collate "C" not null references users on delete cascade,
  kind text collate "C" not null,
  primary key (user_id, kind)
);

create table queued_pushes (
  id bigint primary key generated always as identity,
  subscription_id text collate "C" not null references push_subscriptions on delete cascade,
  notification_id text collate "C" not null references notifications on delete cascade,
  topic text collate "C" not null,
  is_alert boolean not null,
  said text,
  attempts integer not null default 0,
  first_due_at timestamptz not null,
  due_at timestamptz not null,
  expires_at timestamptz not null
);
create index on queued_pushes (is_alert, due_at);
create index on queued_pushes (subscription_id, topic);
create index on queued_pushes (notification_id);

-- Until then, this device gets nothing more on this topic. Only the sender writes it.
create table push_turns (
  subscription_id text collate "C" not null references push_subscriptions on delete cascade,
  topic text collate "C" not null,
  free_at timestamptz not null,
  primary key (subscription_id, topic)
);
`;
