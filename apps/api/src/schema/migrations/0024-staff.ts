export const staff = `
-- A person in one business's team, or an operator.
create table staff (
  id text collate "C" primary key default new_id(),
  business_id text collate "C" references businesses on delete cascade,
  role text not null check (role in ('owner', 'staff', 'operator')),
  name text not null,
  -- Only an address that a link or a code was mailed to.
  email text,
  language text not null default 'en',
  wants_weekly_mail boolean not null default true,
  is_demo boolean not null default false,
  created_at timestamptz not null,
  joined_at timestamptz,
  check ((role = 'operator') = (business_id is null))
);
create index on staff (business_id);
create index on staff (email) where email is not null;
create unique index on staff (lower(name), is_demo) where role = 'operator';

create table devices (
  id text collate "C" primary key default new_id(),
  token_hash text collate "C" not null unique,
  label text not null,
  last_used_at timestamptz not null
);

-- One device can work for several branches.
create table staff_devices (
  staff_id text collate "C" not null references staff on delete cascade,
  device_id text collate "C" not null references devices on delete cascade,
  joined_at timestamptz not null,
  primary key (device_id, staff_id)
);
create index on staff_devices (staff_id);

-- One link can open several branches.
create table invitations (
  token_hash text collate "C" not null,
  staff_id text collate "C" not null references staff on delete cascade,
  expires_at timestamptz not null,
  made_on text collate "C" references devices on delete set null,
  used_at timestamptz,
  -- With the hash of its Idempotency-Key, for a device that did not hear the answer.
  used_on text collate "C" references devices on delete cascade,
  repeat_hash text collate "C",
  primary key (token_hash, staff_id)
);
create index on invitations (staff_id);

create table staff_email_codes (
  staff_id text collate "C" primary key references staff on delete cascade,
  email text not null,
  code_hash text collate "C" not null,
  expires_at timestamptz not null
);

-- A mail to an applicant or to the operator belongs to no row.
alter table queued_mails
  add queued_at timestamptz not null default now(),
  add staff_id text collate "C" references staff on delete cascade,
  drop constraint queued_mails_check,
  add constraint queued_mails_owner
    check (num_nonnulls(user_id, auth_user_id, contact_message_id, staff_id) <= 1);
create index on queued_mails (staff_id);
`;
