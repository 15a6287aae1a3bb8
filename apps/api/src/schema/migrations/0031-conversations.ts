export const conversations = `
-- Of one group, or of one pair.
create table conversations (
  id text collate "C" primary key default new_id(),
  group_id text collate "C" unique references groups on delete cascade,
  user_id text collate "C" references users on delete cascade,
  target_user_id text collate "C" references users on delete cascade,
  last_position integer not null default 0,
  unique (user_id, target_user_id),
  check (num_nonnulls(user_id, target_user_id) = case when group_id is null then 2 else 0 end),
  check (user_id < target_user_id)
);
create index on conversations (target_user_id) where target_user_id is not null;
insert into conversations (group_id) select id from groups;

-- The row of someone who has left stays, so these few rows name every writer of a conversation.
create table conversation_members (
  conversation_id text collate "C" not null references conversations on delete cascade,
  user_id text collate "C" not null references users on delete cascade,
  is_present boolean not null default true,
  -- The last message that was written while they were in it, once they have left.
  left_position integer,
  read_position integer not null default 0,
  edition integer not null default 0,
  active_at timestamptz not null,
  primary key (conversation_id, user_id)
);
create index on conversation_members (user_id);

-- A card has no foreign key: it outlasts what it shows, and sending one waits for no deal's turn.
create table messages (
  id text collate "C" primary key default new_id(),
  conversation_id text collate "C" not null references conversations on delete cascade,
  position integer not null,
  sender_id text collate "C" not null references users on delete cascade,
  client_id text collate "C" not null,
  text text not null,
  card_kind text check (card_kind in ('deal', 'group')),
  card_id text collate "C",
  created_at timestamptz not null,
  hidden_at timestamptz,
  unique (conversation_id, position),
  unique (sender_id, client_id, conversation_id),
  check ((card_kind is null) = (card_id is null)),
  check (text <> '' or card_id is not null)
);
create index on messages (sender_id, created_at);
create index on messages (created_at);
create index on messages (hidden_at) where hidden_at is not null;

alter table reports
  add message_id text collate "C" references messages on delete set null,
  -- A plan's note is on its writer's seat.
  add seat_id text collate "C" references group_members (id) on delete set null,
  add kept_context jsonb not null default '[]';
create index on reports (message_id) where message_id is not null;

create index on reports (seat_id) where seat_id is not null;
drop trigger note_target_gone on reports;
create trigger note_target_gone before update of target_user_id, review_id, deal_id, message_id, seat_id on reports
  for each row when (num_nonnulls(new.target_user_id, new.review_id, new.deal_id, new.message_id, new.seat_id) = 0)
  execute function note_target_gone();
`;
