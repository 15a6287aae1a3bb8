const between = `
  user_id text collate "C" not null references users on delete cascade,
  target_user_id text collate "C" not null references users on delete cascade,
  created_at timestamptz not null,
  primary key (user_id, target_user_id),
  check (user_id <> target_user_id)`;

export const friends = `
-- A friendship is two rows, one for each of the two.
create table friends (${between},
  foreign key (target_user_id, user_id) references friends deferrable initially deferred
);
create index on friends (target_user_id);

-- A closed one stays, and counts towards its day's limit.
create table friend_requests (${between},
  is_open boolean not null
);
create index on friend_requests (target_user_id);

-- Apart from the request, so that nothing which the asker can read or export changes.
create table declined_requests (${between});
create index on declined_requests (target_user_id);

create table friend_links (
  user_id text collate "C" primary key references users on delete cascade,
  token text collate "C" not null unique
);

-- Every seat so far was taken under a promise of anonymity.
alter table group_members add is_named boolean not null default false;

alter table notifications add target_user_id text collate "C" references users on delete cascade;
create index on notifications (target_user_id) where target_user_id is not null;

create function announce_friend() returns trigger language plpgsql as $$
begin
  perform announce('friends', array[coalesce(new.user_id, old.user_id)]);
  return null;
end $$;
create trigger announce_friend after insert or delete on friends
  for each row execute function announce_friend();
`;
