export const accounts = `
create function new_id() returns text language sql volatile
  return substr(md5(gen_random_uuid()::text), 1, 20);

create table auth_users (
  id text collate "C" primary key,
  name text not null,
  email text not null unique,
  email_verified boolean not null,
  image text,
  created_at timestamptz not null,
  updated_at timestamptz not null
);

create table auth_accounts (
  id text collate "C" primary key,
  user_id text collate "C" not null references auth_users on delete cascade,
  account_id text not null,
  provider_id text not null,
  password text,
  access_token text,
  refresh_token text,
  id_token text,
  access_token_expires_at timestamptz,
  refresh_token_expires_at timestamptz,
  scope text,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on auth_accounts (user_id);

create table auth_sessions (
  id text collate "C" primary key,
  user_id text collate "C" not null references auth_users on delete cascade,
  token text collate "C" not null unique,
  ip_address text,
  user_agent text,
  expires_at timestamptz not null,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on auth_sessions (user_id);

create table auth_verifications (
  id text collate "C" primary key,
  identifier text not null,
  value text not null,
  expires_at timestamptz not null,
  created_at timestamptz not null,
  updated_at timestamptz not null
);
create index on auth_verifications (identifier);

create table attempt_counts (
  key text collate "C" primary key,
  attempts integer not null,
  resets_at timestamptz not null
);

create table users (
  id text collate "C" primary key default new_id(),
  uid text collate "C" not null unique,
  email text not null,
  username text not null check (username <> ''),
  photo text not null default '',
  profession text not null,
  about text not null,
  city text not null,
  latitude double precision check (latitude between -90 and 90),
  longitude double precision check (longitude between -180 and 180),
  is_verified boolean not null default false,
  is_demo boolean not null default false,
  last_active_at timestamptz not null,
  created_at timestamptz not null default now(),
  check ((latitude is null) = (longitude is null))
);
create index on users (email);
`;
