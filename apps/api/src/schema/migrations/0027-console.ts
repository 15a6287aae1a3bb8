export const operatorConsole = `
create table applications (
  id text collate "C" primary key default new_id(),
  name text not null,
  trade text not null,
  latitude double precision not null,
  longitude double precision not null,
  address text not null,
  phone text not null,
  email text not null,
  language text not null,
  claimed_id text collate "C" references businesses on delete set null,
  repeat_key text unique,
  status text not null default 'waiting' check (status in ('waiting', 'approved', 'declined')),
  is_mailed boolean not null default false,
  created_at timestamptz not null,
  decided_at timestamptz,
  check ((status = 'waiting') = (decided_at is null))
);
create index on applications (created_at, id) where status = 'waiting';
create index on applications (email) where status = 'waiting';
create index on applications (claimed_id) where claimed_id is not null;
create index on businesses (latitude);

-- A report comes from a shopper, or from the business that a review is about.
alter table reports
  alter user_id drop not null,
  add reporter_business_id text collate "C" references businesses on delete cascade,
  add is_mailed boolean not null default false,
  add check (num_nonnulls(user_id, reporter_business_id) = 1);
create unique index on reports (reporter_business_id, kind, target_id)
  where closed_at is null and reporter_business_id is not null;
create index on reports (created_at, id) where closed_at is null;

alter table contact_messages add closed_at timestamptz, add is_mailed boolean not null default false;
create index on contact_messages (created_at, id) where closed_at is null;

-- Each name and place under which a sheet may still list a twin that was merged away.
create table merged_businesses (
  id text collate "C" not null,
  into_id text collate "C" not null references businesses on delete cascade,
  name text not null,
  name_key text collate "C" not null,
  latitude double precision not null,
  longitude double precision not null,
  new_refs jsonb not null,
  primary key (id, name_key, latitude, longitude)
);
create index on merged_businesses (name_key);
create index on merged_businesses (into_id);

create table empty_searches (
  day date not null,
  keyword text collate "C" not null,
  area text collate "C" not null,
  count integer not null,
  primary key (day, keyword, area)
);
create index on users (created_at);
create index on vouchers (created_at);
create index on vouchers (redeemed_at) where redeemed_at is not null;

-- The report is text, because it quotes cells that jsonb would refuse.
create table sheet_uploads (
  id text collate "C" primary key default new_id(),
  filename text not null,
  sync boolean not null,
  overwrite boolean not null,
  status text not null default 'checking',
  progress double precision not null default 0,
  report text,
  failure text,
  tries integer not null default 0,
  leased_until timestamptz,
  created_at timestamptz not null
);
create table sheet_upload_parts (
  upload_id text collate "C" not null references sheet_uploads on delete cascade,
  place integer not null,
  content bytea not null,
  primary key (upload_id, place)
);

-- No foreign keys: an entry outlives whatever it names.
create table audit_log (
  id text collate "C" primary key default new_id(),
  at timestamptz not null,
  role text not null,
  name text not null,
  device text not null,
  business_id text collate "C",
  action text not null,
  details text not null,
  targets text[] not null,
  outcome text not null
);
create index on audit_log (at, id);
create index on audit_log (role, at, id);
create index on audit_log (business_id) where business_id is not null;
create index on audit_log using gin (targets);
`;
