/** Each measure: the table that it counts, a row's day there, and what the row is worth. */
const SOURCES = {
  views: ['deal_views', 'day', '0'],
  likes: ['likes', 'nairobi_day(liked_at)', '0'],
  claimed: ['vouchers', 'nairobi_day(created_at)', '0'],
  redeemed: ['vouchers', 'nairobi_day(redeemed_at)', 'price'],
} as const;

type Measure = keyof typeof SOURCES;

const tally = (measure: Measure, rows: string = SOURCES[measure][0], sign = '') => `
  insert into deal_tallies (deal_id, business_id, day, measure, count, shillings)
  select deal_id, (select business_id from deals where id = deal_id), day, '${measure}',
    ${sign}count(*), ${sign}sum(shillings)
  from (select deal_id, ${SOURCES[measure][1]} as day, ${SOURCES[measure][2]} as shillings from ${rows}) as counted
  where day is not null group by deal_id, day order by deal_id, day
  on conflict (deal_id, day, measure) do update set
    count = deal_tallies.count + excluded.count, shillings = deal_tallies.shillings + excluded.shillings;`;

// A plan that is kept from when a table was small would go on scanning it.
const triggerFunction = (name: string, body: string) => `
create function ${name}() returns trigger language plpgsql set enable_seqscan = off set jit = off as $$
begin ${body}
  return null;
end $$;`;

const tallyInserts = (table: string, measures: Measure[]) => `
${measures.map((measure) => tally(measure)).join('')}
${triggerFunction(`tally_${table}`, measures.map((measure) => tally(measure, 'added')).join(''))}
create trigger tally_${table} after insert on ${table} referencing new table as added
  for each statement execute function tally_${table}();`;

export const till = `
-- What was promised: the deal's terms when the voucher was given, or when the group started.
alter table groups add conditions text not null default '', add valid jsonb not null default '[]';
alter table vouchers add conditions text not null default '', add valid jsonb not null default '[]',
  add redeemed_by text check (redeemed_by in ('shopper', 'device', 'key')),
  add redeemed_staff_id text collate "C",
  add redeemed_device_id text collate "C",
  add redeemed_device text,
  add undone_at timestamptz,
  add undone_keys text[] not null default '{}';

update vouchers set redeemed_by = case when redeem_key like 'holder %' then 'shopper' else 'key' end
where redeem_key is not null;

-- Its holder may have claimed another before a redemption is undone, and then keeps both.
drop index vouchers_deal_id_user_id_idx;
create unique index on vouchers (deal_id, user_id)
  where status = 'active' and group_id is null and undone_at is null;
create index on vouchers (deal_id, redeemed_at) where redeemed_at is not null;

${triggerFunction('announce_terms', `perform announce('deals', array[new.id]);`)}
create trigger announce_terms after update of conditions, valid, paused_at on deals for each row
  when ((old.conditions, old.valid, old.paused_at) is distinct from (new.conditions, new.valid, new.paused_at))
  execute function announce_terms();

create function nairobi_day(instant timestamptz) returns date language sql immutable
  return ((instant at time zone 'UTC') + interval '3 hours')::date;

-- A day's counts name nobody, so they outlive the rows that they count. Each measure has a row of
-- its own, so that a view never waits for a claim.
create table deal_tallies (
  deal_id text collate "C" not null references deals on delete cascade,
  business_id text collate "C" not null,
  day date not null,
  measure text collate "C" not null check (measure in ('views', 'likes', 'claimed', 'redeemed')),
  count integer not null,
  shillings numeric(18, 2) not null,
  primary key (deal_id, day, measure)
);
create index on deal_tallies (business_id, day);

${tallyInserts('deal_views', ['views'])}
${tallyInserts('likes', ['likes'])}
${tallyInserts('vouchers', ['claimed', 'redeemed'])}

${triggerFunction(
  'tally_redemption',
  tally('redeemed', '(select old.*) as undone', '-') + tally('redeemed', '(select new.*) as done'),
)}
create trigger tally_redemption after update of redeemed_at on vouchers for each row
  when (old.redeemed_at is distinct from new.redeemed_at) execute function tally_redemption();

-- A like that is taken back on its own day does not count. One that goes with its account does.
${triggerFunction(
  'tally_unlike',
  `update deal_tallies set count = count - 1
  where deal_id = old.deal_id and day = nairobi_day(old.liked_at) and measure = 'likes'
    and exists (select from users where id = old.user_id)
    and exists (select from deals where id = old.deal_id);`,
)}
create trigger tally_unlike after delete on likes for each row
  when (nairobi_day(old.liked_at) >= nairobi_day(now())) execute function tally_unlike();

${triggerFunction(
  'move_tallies',
  'update deal_tallies set business_id = new.business_id where deal_id = new.id;',
)}
create trigger move_tallies after update of business_id on deals for each row
  when (old.business_id <> new.business_id) execute function move_tallies();

-- The Monday of the last week whose figures a business's owners were mailed.
create table weekly_mails (
  business_id text collate "C" primary key references businesses on delete cascade,
  week date not null
);
`;
