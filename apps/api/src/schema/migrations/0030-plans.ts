export const plans = `
alter table groups
  add meet_at timestamptz,
  add move_count smallint not null default 0,
  add audience text not null default 'public' check (audience in ('public', 'friends', 'link')),
  -- When its empty seats stop holding stock. Null holds them for as long as it is open.
  add holds_until timestamptz,
  -- Its deal's, so that one index gives an area's plans by time.
  add coarse_cell integer,
  add remind_at timestamptz,
  add over_at timestamptz,
  add is_followed_up boolean not null default false;
update groups set coarse_cell = deals.coarse_cell from deals where deals.id = deal_id and is_open;
create index on groups (coarse_cell, meet_at, ends_at, id) where is_open and audience = 'public';
create index on groups (remind_at) where remind_at is not null;
create index on groups (over_at) where over_at is not null and not is_followed_up;

alter table group_members
  -- A seat's number passes to the next who joins, and this does not.
  add id text collate "C" not null unique default new_id(),
  -- The lowest is the starter.
  add arrival integer not null default 0,
  -- On its writer's seat, so that it leaves, is exported and is erased with them.
  add note text not null default '';

create table group_removals (
  group_id text collate "C" not null references groups on delete cascade,
  user_id text collate "C" not null references users on delete cascade,
  primary key (group_id, user_id)
);
create index on group_removals (user_id);
`;
