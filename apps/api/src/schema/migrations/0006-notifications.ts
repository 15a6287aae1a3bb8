const SHOWN_COLUMNS = `headline, description, category, price, participants, price_per_participant,
  regular_price, images, ends_at, ended_at`;
const shown = (row: string) => `(${SHOWN_COLUMNS.replace(/\w+/g, `${row}.$&`)})`;

/** A trigger for each of `events`, which announces `key` of every row that a statement touched. */
const announceRows = (table: string, events: string[], topic: string, key: string) => `
create function announce_${table}() returns trigger language plpgsql as $$
begin
  perform announce('${topic}', array(select distinct ${key} from touched));
  return null;
end $$;
${events
  .map(
    (event) => `
create trigger announce_${event} after ${event} on ${table}
  referencing ${event === 'delete' ? 'old' : 'new'} table as touched
  for each statement execute function announce_${table}();`,
  )
  .join('')}`;

export const notifications = `
create table notifications (
  id text collate "C" primary key default new_id(),
  user_id text collate "C" not null references users on delete cascade,
  kind text collate "C" not null,
  deal_id text collate "C" references deals on delete cascade,
  details jsonb not null default '{}',
  is_read boolean not null default false,
  created_at timestamptz not null
);
create index on notifications (user_id, created_at, id);
create index on notifications (deal_id) where deal_id is not null;

-- Apart from the notification, so that deleting that does not bring another.
create table ending_reminders (
  deal_id text collate "C" not null references deals on delete cascade,
  user_id text collate "C" not null references users on delete cascade,
  ends_at timestamptz not null,
  primary key (deal_id, user_id)
);
create index on ending_reminders (user_id);

-- Heard by every server when the transaction commits. In parts, since a payload holds 8,000 bytes.
create function announce(topic text, keys text[]) returns void language plpgsql as $$
begin
  perform pg_notify('announcements', json_build_object('topic', topic, 'keys', json_agg(key))::text)
  from unnest(keys) with ordinality as listed (key, place)
  group by (place - 1) / 50;
end $$;

${announceRows('notifications', ['insert', 'update', 'delete'], 'notifications', 'user_id')}
${announceRows('likes', ['insert', 'delete'], 'likes', `deal_id || ' ' || user_id`)}
${announceRows('auth_sessions', ['delete'], 'sessions', 'user_id')}
${announceRows('users', ['delete'], 'sessions', 'uid')}

-- Both queries go through "execute": a plan kept from an update of one row would compare every
-- row of a large import with every other.
create function follow_deal_changes() returns trigger language plpgsql as $$
begin
  execute $query$
    select announce('deals', array_agg(id)) from fresh join stale using (id)
    where ${shown('fresh')} is distinct from ${shown('stale')}
  $query$;
  execute $query$
    insert into notifications (user_id, kind, deal_id, details, created_at)
    select likes.user_id, 'price-drop', fresh.id,
      case when fresh.price_per_participant < stale.price_per_participant
        then jsonb_build_object('from', stale.price_per_participant,
          'to', fresh.price_per_participant, 'participants', fresh.participants)
        else jsonb_build_object('from', stale.price, 'to', fresh.price, 'participants', 1)
      end,
      clock_timestamp()
    from fresh join stale using (id) join likes on likes.deal_id = fresh.id
      join users on users.id = likes.user_id
    where (fresh.price_per_participant < stale.price_per_participant or fresh.price < stale.price)
      and fresh.ended_at is null
      and tstzrange(fresh.starts_at, fresh.ends_at, '[]') @> now()
    -- Passes over a user who is being deleted, whose foreign key would fail the whole update.
    for key share of users
  $query$;
  return null;
end $$;
create trigger follow_changes after update on deals
  referencing old table as stale new table as fresh
  for each statement execute function follow_deal_changes();
`;
