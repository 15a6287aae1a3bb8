export const groups = `
create table groups (
  id text collate "C" primary key default new_id(),
  deal_id text collate "C" not null references deals on delete cascade,
  seats smallint not null check (seats between 2 and 10),
  price numeric(12, 2) not null check (price >= 0),
  status text not null default 'open' check (status in ('open', 'complete', 'expired', 'cancelled')),
  is_open boolean not null generated always as (status = 'open') stored,
  ends_at timestamptz not null,
  created_at timestamptz not null,
  unique (id, deal_id, seats, is_open)
);
create index on groups (deal_id, is_open);
create index on groups (ends_at) where is_open;

-- A member carries their group's deal, size and openness, so that the two rules that matter are
-- constraints: no group is overfull, and nobody sits in two open groups of one deal.
create table group_members (
  group_id text collate "C" not null,
  user_id text collate "C" not null references users on delete cascade,
  seat smallint not null,
  deal_id text collate "C" not null,
  seats smallint not null,
  is_open boolean not null default true,
  joined_at timestamptz not null,
  primary key (group_id, user_id),
  unique (group_id, seat),
  check (seat between 1 and seats),
  foreign key (group_id, deal_id, seats, is_open)
    references groups (id, deal_id, seats, is_open) on update cascade on delete cascade
);
create unique index on group_members (deal_id, user_id) where is_open;
create index on group_members (user_id, joined_at);

-- A voucher outlives its holder's account, so that what was redeemed still counts against stock.
create table vouchers (
  id text collate "C" primary key default new_id(),
  deal_id text collate "C" not null references deals on delete cascade,
  group_id text collate "C" references groups on delete cascade,
  user_id text collate "C" references users on delete set null,
  code text collate "C" not null unique,
  headline text not null,
  price numeric(12, 2) not null check (price >= 0),
  status text not null default 'active'
    check (status in ('active', 'redeemed', 'expired', 'cancelled')),
  ends_at timestamptz not null,
  redeemed_at timestamptz,
  created_at timestamptz not null,
  check ((status = 'redeemed') = (redeemed_at is not null)),
  unique (group_id, user_id)
);
create unique index on vouchers (deal_id, user_id) where status = 'active' and group_id is null;
create index on vouchers (deal_id, status);
create index on vouchers (user_id, created_at);
create index on vouchers (ends_at) where status = 'active';

create table queued_mails (
  id text collate "C" primary key default new_id(),
  user_id text collate "C" not null references users on delete cascade,
  subject text not null,
  text text not null,
  attempts integer not null default 0,
  due_at timestamptz not null
);
create index on queued_mails (due_at);
create index on queued_mails (user_id);

-- Also fires when a group closes, since that cascades to its members' rows.
create function announce_member() returns trigger language plpgsql as $$
declare
  changed group_members := coalesce(new, old);
begin
  perform announce('groups', array(
    select concat_ws(' ', changed.group_id, changed.deal_id, user_id)
    from (select user_id from group_members where group_id = changed.group_id
      union select changed.user_id) as concerned
    order by user_id));
  return null;
end $$;
create trigger announce_member after insert or update or delete on group_members
  for each row execute function announce_member();

create function announce_voucher() returns trigger language plpgsql as $$
begin
  perform announce('vouchers', array[new.user_id]);
  return null;
end $$;
create trigger announce_voucher after insert or update on vouchers
  for each row when (new.user_id is not null) execute function announce_voucher();
`;
